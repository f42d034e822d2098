import { clamp, frozen } from "rifle-range/engine";
import { FIELD_CENTRE, FIELD_LEFT, FIELD_RIGHT } from "./layout";

/** The paddle's top and bottom, in pixels. The bottom is just outside it. */
export const PADDLE_TOP = 192;
export const PADDLE_BOTTOM = 198;

export const WIDE_HALF_WIDTH = 20;
export const NARROW_HALF_WIDTH = 12;

/** Pixels moved on each tick of a press. It starts slowly, so that a tap is fine enough to aim with. */
export const RUN_UP_PIXELS: readonly number[] = frozen([2, 2, 3, 3, 4, 4, 5]);

/** The most that it moves towards the pointer in a tick. Less than its width, so it never jumps over the ball. */
export const CHASE_PIXELS = 16;

/** The paddle, which slides along the foot of the field. */
export class Paddle {
  /** Its middle, in pixels. */
  x = FIELD_CENTRE;
  halfWidth = WIDE_HALF_WIDTH;

  /** Follows a button that has been down for some ticks. `direction` is -1 for left and 1 for right. */
  steer(direction: number, heldTicks: number): void {
    const fastest = RUN_UP_PIXELS.length - 1;
    this.moveBy(direction * RUN_UP_PIXELS[heldTicks < fastest ? heldTicks : fastest]);
  }

  /** Moves towards a pointer. */
  chase(x: number): void {
    this.moveBy(clamp(x - this.x, -CHASE_PIXELS, CHASE_PIXELS));
  }

  /** Changes its size, and stays inside the field. */
  setHalfWidth(halfWidth: number): void {
    this.halfWidth = halfWidth;
    this.moveBy(0);
  }

  /** Moves sideways, as far as the sides allow. */
  private moveBy(pixels: number): void {
    this.x = clamp(this.x + pixels, FIELD_LEFT + this.halfWidth, FIELD_RIGHT - this.halfWidth);
  }
}
