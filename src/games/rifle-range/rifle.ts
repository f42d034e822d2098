import { clamp } from "engine/maths";
import type { Random } from "engine/random";
import { RANGE_LEFT, RANGE_RIGHT } from "./field";

/** Where bullets leave the barrel. */
export const MUZZLE_Y = 177;

/** A tap moves the rifle this far. */
export const NUDGE_PIXELS = 3;

/** A button held for longer than a tap slides the rifle this far on each tick. */
export const SLIDE_PIXELS = 3;
export const SLIDE_DELAY_TICKS = 7;

const HALF_WIDTH = 6;

/** The rifle, which points up from the bottom of the range. */
export class Rifle {
  /** The middle of the barrel, in pixels. */
  x = RANGE_RIGHT >> 1;

  /** Follows a button that has been down for some ticks. `direction` is -1 for left and 1 for right. */
  steer(direction: number, heldTicks: number): void {
    if (heldTicks === 0) this.moveBy(direction * NUDGE_PIXELS);
    else if (heldTicks >= SLIDE_DELAY_TICKS) this.moveBy(direction * SLIDE_PIXELS);
  }

  /** Jumps to a random place in the middle half of the range, as it does after every shot. */
  jump(random: Random): void {
    this.x = random.between(RANGE_RIGHT >> 2, (3 * RANGE_RIGHT) >> 2);
  }

  /** Moves sideways, as far as the edges allow. */
  moveBy(pixels: number): void {
    this.x = clamp(this.x + pixels, RANGE_LEFT + HALF_WIDTH, RANGE_RIGHT - 1 - HALF_WIDTH);
  }
}
