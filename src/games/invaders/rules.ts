import { frozen, type Random } from "rifle-range/engine";
import { Battlefield, type BattlefieldListener } from "./battlefield";
import { SAUCER_PRIZES } from "./saucer";
import { waveNumbered } from "./waves";

/** What an alien is worth, from the top row down. */
export const ROW_POINTS: readonly number[] = frozen([30, 20, 20, 10, 10]);

export const STARTING_LIVES = 3;

/** Reaching this score earns the game's one extra life. */
export const EXTRA_LIFE_SCORE = 1500;

/** How long the battle stops for: after a wave, after a cannon is lost, and before the result. */
export const CLEARED_TICKS = 100;
export const WRECKED_TICKS = 80;
export const DEFEATED_TICKS = 150;

/** What is going on. The breaks, `cleared` and `wrecked`, last for a set time. */
export type Phase = "fighting" | "cleared" | "wrecked" | "defeated";

/** The rules: the battlefield, the points, the lives, the wave, and the breaks in the fighting. */
export class Rules {
  readonly field: Battlefield;
  phase: Phase = "fighting";
  score = 0;
  /** The cannon in play is one of them. */
  lives = STARTING_LIVES;
  wave = 1;
  shots = 0;
  aliensHit = 0;
  saucersHit = 0;
  hasLanded = false;
  /** The ticks played, and those on which the wave started and the extra life was earned, or 0. */
  ticks = 0;
  waveStartedAt = 0;
  extraLifeAt = 0;
  private breakEndsAt = 0;

  /** Lays out the battlefield, and calls up the first wave. */
  constructor(
    private readonly random: Random,
    listener: BattlefieldListener,
  ) {
    this.field = new Battlefield(random, listener);
    this.field.startWave(waveNumbered(this.wave));
  }

  /** Scores an alien of a row. */
  scoreAlien(row: number): void {
    this.aliensHit++;
    this.award(ROW_POINTS[row]);
  }

  /** Scores the saucer, and returns what it turned out to be worth. */
  scoreSaucer(): number {
    const prize = this.random.pick(SAUCER_PRIZES);
    this.saucersHit++;
    this.award(prize);
    return prize;
  }

  /** Takes a break, because the last alien is gone. */
  clearWave(): void {
    this.rest("cleared", CLEARED_TICKS);
  }

  /** Takes a life. */
  loseCannon(): void {
    if (--this.lives > 0) this.rest("wrecked", WRECKED_TICKS);
    else this.phase = "defeated";
  }

  /** Takes every life, because an alien has landed. */
  loseGround(): void {
    this.hasLanded = true;
    this.lives = 0;
    this.phase = "defeated";
  }

  /** Ends a break if its time is up. After a cleared wave, that brings the next. */
  resume(): void {
    if (this.ticks < this.breakEndsAt) return;
    if (this.phase === "cleared") {
      this.field.startWave(waveNumbered(++this.wave));
      this.waveStartedAt = this.ticks;
    }
    this.phase = "fighting";
  }

  /** Adds points, and the extra life if they reach it. */
  private award(points: number): void {
    this.score += points;
    if (this.score < EXTRA_LIFE_SCORE || this.extraLifeAt > 0) return;
    this.lives++;
    this.extraLifeAt = this.ticks;
  }

  /** Starts a break. */
  private rest(phase: Phase, ticks: number): void {
    this.phase = phase;
    this.breakEndsAt = this.ticks + ticks;
  }
}
