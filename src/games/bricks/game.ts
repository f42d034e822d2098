import type { Game, GameContext, Outcome } from "engine/game";
import type { Input } from "engine/input";
import type { Sound } from "engine/sound";
import { ART } from "./art";
import { Job, type JobListener, type Phase } from "./job";
import { JobView } from "./job-view";
import { CLASSIC_PLANS, PLANS } from "./plans";
import {
  BOUNCE,
  BREAKS,
  CLANG,
  CLEARED,
  CRACK,
  DROPPED,
  NEW_WALL,
  PADDLE_HIT,
  SERVE,
  SHRINK,
  SPEED_UP,
} from "./sounds";

/** A game of Bricks: it joins the buttons, the rules, the view and the sounds. */
export class BricksGame implements Game, JobListener {
  outcome: Outcome | undefined = undefined;
  readonly job: Job;
  private readonly view: JobView;
  private readonly input: Input;
  private readonly sound: Sound;
  /** Whether the pointer was used more lately than LEFT or RIGHT. */
  private isFollowingPointer = false;
  private readonly isPractice: boolean;

  /** Puts up the first wall. */
  constructor(private readonly context: GameContext) {
    this.input = context.input;
    this.sound = context.sound;
    this.isPractice = context.mode === "practice";
    this.job = new Job(context.mode === "classic" ? CLASSIC_PLANS : PLANS, context.random, this);
    this.view = new JobView(context.stage, this.job);
    this.onNewWall();
    this.onPhase(this.job.phase);
  }

  /** The points so far. */
  get score(): number {
    return this.job.court.score;
  }

  /** Plays one tick. */
  step(): void {
    this.view.step();
    if (this.input.isActive) this.followInput();
    if (this.isFollowingPointer) this.job.court.paddle.chase(this.input.pointer.x);
    this.job.step();
  }

  /** Shows the game. */
  draw(): void {
    this.view.draw();
  }

  /** Answers a bounce that changes nothing. */
  onBounce(): void {
    this.sound.play(BOUNCE);
    this.view.showSpark();
  }

  /** Answers a return. */
  onPaddleHit(): void {
    this.sound.play(PADDLE_HIT);
    this.view.crew.brace();
  }

  /** Answers a hit on steel. */
  onSteelHit(): void {
    this.sound.play(CLANG);
    this.view.showSpark();
  }

  /** Answers the first hit on concrete. */
  onBrickCracked(cell: number): void {
    this.sound.play(CRACK);
    this.view.wall.showCell(cell);
  }

  /** Answers a broken brick. */
  onBrickBroken(cell: number, brick: number): void {
    this.sound.play(BREAKS[brick]);
    this.view.wall.showBreak(cell, brick);
  }

  /** Shows what a blast did to a brick. */
  onBrickBlasted(cell: number): void {
    this.view.wall.showCell(cell);
  }

  /** Warns of a faster ball. */
  onSpeedUp(): void {
    this.sound.play(SPEED_UP);
    this.view.showSpeed();
  }

  /** Warns of a shorter paddle. */
  onShrink(): void {
    this.sound.play(SHRINK);
    this.view.showSpark();
    this.view.crew.brace();
  }

  /** Answers a new wall. */
  onNewWall(): void {
    this.sound.play(NEW_WALL);
    this.view.wall.rebuild();
  }

  /** Answers a new phase, or ends the game. */
  onPhase(phase: Phase): void {
    if (phase === "won" || phase === "lost") {
      this.outcome = this.describeResult(phase === "won");
      return;
    }
    const isServing = phase === "serving";
    if (!isServing) this.sound.play(phase === "playing" ? SERVE : phase === "cleared" ? CLEARED : DROPPED);
    this.context.setKeys("Left", isServing ? "Serve" : "", "Right", isServing && this.isPractice ? "Next" : "");
    this.view.showPhase();
  }

  /** Moves the paddle, serves, or skips a wall. */
  private followInput(): void {
    const { left, right, shoot, go, pointer, heldDirection } = this.input;
    const job = this.job;
    if (heldDirection !== 0) {
      job.court.paddle.steer(heldDirection, (heldDirection < 0 ? left : right).heldTicks);
      this.isFollowingPointer = false;
    } else if (pointer.moved || pointer.pressed) this.isFollowingPointer = true;
    if (shoot.pressed || pointer.pressed) job.serve();
    // On release, because holding GO pauses, and that must not change the wall.
    if (go.released && this.isPractice) job.skipWall();
  }

  /** The result of the game. */
  private describeResult(won: boolean): Outcome {
    const { level, plans, ballsLeft, court } = this.job;
    return {
      headline: won ? "Site cleared!" : "Out of balls",
      won,
      picture: won ? ART.cover : ART.teaBreak,
      rankedScore: this.isPractice ? undefined : court.score,
      details: [
        won ? `Balls left: ${ballsLeft}` : `Wall ${level + 1} of ${plans.length}: ${court.plan.name}`,
        `Bricks broken: ${court.bricksBroken}`,
        `Longest rally: ${court.longestRally}`,
        ...(this.isPractice ? [`Points: ${court.score}`] : []),
      ],
    };
  }
}
