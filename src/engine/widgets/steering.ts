import type { Input } from "engine/input";
import { clamp } from "engine/maths";

/** Steers something from side to side, by LEFT and RIGHT or by the pointer, whichever was used last. */
export class Steering {
  /** The way that the buttons hold on this tick: -1 for left, 1 for right, or 0. The later of two wins. */
  direction = 0;
  /** How long that button has been down. It is 0 on the tick of the press. */
  heldTicks = 0;
  /** Whether the pointer is steering. */
  isPointing = false;

  /** Follows a pointer wherever it goes in the window (`hover`), or only while it is held down (`drag`). */
  constructor(
    private readonly input: Input,
    private readonly follows: "hover" | "drag",
  ) {}

  /** Reads one tick of input. */
  step(): void {
    const { left, right, pointer, heldDirection } = this.input;
    this.direction = heldDirection;
    if (heldDirection) {
      this.heldTicks = (heldDirection < 0 ? left : right).heldTicks;
      this.isPointing = false;
    } else if (this.follows === "drag") this.isPointing = pointer.down;
    else if (pointer.steered || pointer.down) this.isPointing = true;
  }

  /** How far something at `x` moves towards the pointer on this tick, at a top speed. It is 0 unless `isPointing`. */
  towardsPointer(x: number, pixelsPerTick: number): number {
    return this.isPointing ? clamp(this.input.pointer.steerX - x, -pixelsPerTick, pixelsPerTick) : 0;
  }
}
