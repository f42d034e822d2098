/**
 * Cuts long work, such as a computer player's thinking, into a slice for each tick. It counts work done and not time,
 * so the slices are the same on every host. The work adds what each step costs to `spent`, in any unit.
 */
export class Slices {
  /** All the work so far. */
  spent = 0;
  private allowed = 0;

  /** Allows so much work in each tick. */
  constructor(private readonly workPerTick: number) {}

  /** Whether the slice has room for another step. */
  get hasRoom(): boolean {
    return this.spent < this.allowed;
  }

  /** Opens the next tick's slice. A step that overran the last slice is paid for out of this one. */
  open(): void {
    this.allowed = (this.allowed < this.spent ? this.allowed : this.spent) + this.workPerTick;
  }

  /** Starts counting afresh. */
  reset(): void {
    this.spent = this.allowed = 0;
  }
}
