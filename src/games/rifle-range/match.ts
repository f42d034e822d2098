import type { Rules } from "./rules";

export const TARGETS_PER_ROUND = 5;
export const BULLETS_PER_ROUND = 10;

const FIRST_QUALIFYING_SCORE = 20;
const QUALIFYING_STEP = 6;

/** Each round's targets are this much faster, in 256ths of a pixel a tick. */
export const SPEED_STEP = 50;

/** The wait between a round's last shot and its verdict, so that the shot can be seen. */
export const VERDICT_TICKS = 50;

/** The contest that Match lays over the range: rounds of counted targets and bullets, each with a score to reach. */
export class Match {
  round = 1;
  targetsLeft = TARGETS_PER_ROUND;
  bulletsLeft = BULLETS_PER_ROUND;
  isLost = false;
  private scoreBeforeRound = 0;
  private verdictTicks = 0;

  /** Starts the first round. */
  constructor(private readonly rules: Rules) {}

  /** What this round has scored so far. */
  get roundScore(): number {
    return this.rules.score - this.scoreBeforeRound;
  }

  /** What this round must score. */
  get qualifyingScore(): number {
    return FIRST_QUALIFYING_SCORE + (this.round - 1) * QUALIFYING_STEP;
  }

  /** Whether a target or a bullet of this round has been used. */
  get hasRoundBegun(): boolean {
    return this.targetsLeft < TARGETS_PER_ROUND || this.bulletsLeft < BULLETS_PER_ROUND;
  }

  /** Fires if there is a bullet to spare. Returns whether it did. */
  shoot(): boolean {
    if (this.bulletsLeft === 0 || this.verdictTicks > 0 || !this.rules.shoot()) return false;
    this.bulletsLeft--;
    return true;
  }

  /** Starts a target if there is one to spare. Returns whether it did. */
  launchTarget(): boolean {
    if (this.targetsLeft === 0 || this.bulletsLeft === 0) return false;
    if (!this.rules.launchTarget((this.round - 1) * SPEED_STEP)) return false;
    this.targetsLeft--;
    return true;
  }

  /** Judges the round once its bullets or its targets are used up. Returns true as a new round begins. */
  step(): boolean {
    const rules = this.rules;
    if (this.bulletsLeft > 0 && (this.targetsLeft > 0 || rules.target.isCrossing)) return false;
    if (rules.bullet.isFlying || ++this.verdictTicks < VERDICT_TICKS) return false;
    this.isLost = this.roundScore < this.qualifyingScore;
    if (this.isLost) return false;
    this.round++;
    this.targetsLeft = TARGETS_PER_ROUND;
    this.bulletsLeft = BULLETS_PER_ROUND;
    this.scoreBeforeRound = rules.score;
    this.verdictTicks = 0;
    rules.target.isCrossing = false;
    return true;
  }
}
