/** What the steps of thought cost on the device, in thousands of instructions. */
export const Cost = Object.freeze({
  floodRound: 3,
  chain: 13,
  move: 26,
  rung: 34,
  spreadRound: 26,
  spread: 58,
  group: 30,
  eye: 13,
  weakGroup: 18,
  shape: 20,
  hash: 16,
  takeBack: 6,
  chore: 14,
});

/** The effort allowed in one tick: about 13 ms. */
const EFFORT_PER_TICK = 620;

/** Counts work, so that long jobs can be cut into slices that are the same on every host. */
export class Effort {
  /** All the work so far. */
  spent = 0;
  private allowed = 0;

  /** Opens the next tick's slice. A step that overran the last slice is paid for out of this one. */
  nextSlice(): void {
    this.allowed = (this.allowed < this.spent ? this.allowed : this.spent) + EFFORT_PER_TICK;
  }

  /** Whether the slice has room for another step. */
  get hasRoom(): boolean {
    return this.spent < this.allowed;
  }

  /** Starts counting afresh. */
  reset(): void {
    this.spent = this.allowed = 0;
  }
}
