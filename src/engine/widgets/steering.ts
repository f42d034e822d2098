import type { Input } from "engine/input";
import { clamp } from "engine/maths";
import type { Pointer } from "engine/pointer";

/** How a pointer steers: wherever it goes in the window, only while it is held down, or to where it was last down. */
export type Following = "hover" | "drag" | "press";

/** What a game may change about its steering. */
export interface SteeringOptions {
  /** Whether LEFT and RIGHT together hold still. Otherwise the later of the two wins. */
  readonly bothHoldStill?: boolean;
  /** Whether the pointer is busy with something else, such as a button on the screen. */
  isPointerBusy?(pointer: Pointer): boolean;
}

/** Steers something by LEFT and RIGHT or by the pointer, whichever was used last. */
export class Steering {
  /** The way that the buttons hold on this tick: -1 for left, 1 for right, or 0. */
  direction = 0;
  /** How long that button has been down. It is 0 on the tick of the press. */
  heldTicks = 0;
  /** Whether the pointer is steering, and where to. */
  isPointing = false;
  goalX = 0;
  goalY = 0;

  /** Joins it to the input. */
  constructor(
    private readonly input: Input,
    private readonly follows: Following,
    private readonly options: SteeringOptions = {},
  ) {}

  /** Reads one tick of input. */
  step(): void {
    const { left, right, pointer, heldDirection } = this.input;
    this.direction = heldDirection;
    if (heldDirection) {
      this.heldTicks = (heldDirection < 0 ? left : right).heldTicks;
      this.isPointing = false;
      if (left.down && right.down && this.options.bothHoldStill) this.direction = 0;
    } else if (pointer.down || (pointer.steered && this.follows === "hover")) {
      if (this.options.isPointerBusy?.(pointer)) return;
      this.isPointing = true;
      this.goalX = pointer.steerX;
      this.goalY = pointer.steerY;
    } else if (this.isPointing && this.follows === "drag") this.isPointing = false;
  }

  /** Forgets the pointer's goal, until it gives another. */
  dropGoal(): void {
    this.isPointing = false;
  }

  /** How far something at `x` moves towards the goal on this tick, at a top speed. It is 0 unless `isPointing`. */
  towardsPointer(x: number, pixelsPerTick: number): number {
    return this.isPointing ? clamp(this.goalX - x, -pixelsPerTick, pixelsPerTick) : 0;
  }
}
