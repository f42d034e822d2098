import type { Random } from "rifle-range/engine";
import { Court, type CourtListener } from "./court";
import type { Plan } from "./plans";

export const BALLS = 3;

/** How long play rests after a lost ball, and after a cleared wall. */
export const DROPPED_TICKS = 60;
export const CLEARED_TICKS = 110;

/** Where a game stands. It ends in the `dropped` of the last ball, or the `cleared` of the last wall. */
export type Phase = "serving" | "playing" | "dropped" | "cleared";

/** Whoever wants to hear of the whole game. */
export interface RulesListener extends CourtListener {
  /** A new wall stands. This comes just before the phase that goes with it. */
  onNewWall(): void;
  /** A phase has begun. */
  onPhase(phase: Phase): void;
}

/** A whole game: some walls to bring down, one after another, with three balls. */
export class Rules {
  phase: Phase = "serving";
  readonly court: Court;
  /** The place of the wall in the plans, from 0. */
  level = 0;
  /** The one in play included. */
  ballsLeft = BALLS;
  private restTicksLeft = 0;

  /** Starts at the first wall, with a ball on the paddle. */
  constructor(
    readonly plans: readonly Plan[],
    random: Random,
    private readonly listener: RulesListener,
  ) {
    this.court = new Court(plans[0], random, listener);
  }

  /** Whether the last ball is lost, or the last wall is down. */
  get isOver(): boolean {
    return this.ballsLeft === 0 || (this.phase === "cleared" && this.level === this.plans.length - 1);
  }

  /** Serves, if a ball is waiting. */
  serve(): void {
    if (this.phase !== "serving") return;
    this.court.serve();
    this.enter("playing");
  }

  /** If a ball is waiting, starts afresh at the next wall, or after the last at the first. */
  skipWall(): void {
    if (this.phase !== "serving") return;
    const court = this.court;
    court.score = court.bricksBroken = court.longestRally = 0;
    this.ballsLeft = BALLS;
    this.startLevel((this.level + 1) % this.plans.length);
  }

  /** Plays one tick. */
  step(): void {
    if (this.phase === "playing") this.play();
    else if (this.phase === "serving") this.court.carryBall();
    else if (!this.isOver && --this.restTicksLeft === 0) this.goOn();
  }

  /** Flies the ball, until the wall is down or the ball is. */
  private play(): void {
    const isAloft = this.court.fly();
    if (this.court.wall.remaining === 0) {
      this.restTicksLeft = CLEARED_TICKS;
      this.enter("cleared");
    } else if (!isAloft) {
      this.ballsLeft--;
      this.restTicksLeft = DROPPED_TICKS;
      this.enter("dropped");
    }
  }

  /** After a rest, brings the next wall or the next ball. */
  private goOn(): void {
    if (this.phase === "cleared") this.startLevel(this.level + 1);
    else {
      this.court.prepareServe();
      this.enter("serving");
    }
  }

  /** Builds a wall, and waits for the serve. */
  private startLevel(level: number): void {
    this.level = level;
    this.court.build(this.plans[level]);
    this.listener.onNewWall();
    this.enter("serving");
  }

  /** Changes phase, and says so. */
  private enter(phase: Phase): void {
    this.phase = phase;
    this.listener.onPhase(phase);
  }
}
