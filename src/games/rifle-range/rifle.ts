import { clamp, type Random } from "rifle-range/engine";
import { RANGE_LEFT, RANGE_RIGHT } from "./layout";

/** Where bullets leave the barrel. */
export const MUZZLE_Y = 177;

/** A tap moves the rifle this far. */
export const NUDGE_PIXELS = 3;

/** A finger, or a button that is held for longer than a tap, slides the rifle this far on each tick. */
export const SLIDE_PIXELS = 3;
export const SLIDE_DELAY_TICKS = 7;

/** The middle of the barrel stays between these, so that the whole rifle is on the range. */
const LEFTMOST_X = RANGE_LEFT + 6;
const RIGHTMOST_X = RANGE_RIGHT - 7;

/** The rifle, which points up from the bottom of the range. */
export class Rifle {
  /** The middle of the barrel, in pixels. */
  x = RANGE_RIGHT >> 1;

  /** Follows a button that has been down for some ticks. `direction` is -1 for left and 1 for right. */
  steer(direction: number, heldTicks: number): void {
    if (heldTicks === 0) this.moveBy(direction * NUDGE_PIXELS);
    else if (heldTicks >= SLIDE_DELAY_TICKS) this.moveBy(direction * SLIDE_PIXELS);
  }

  /** Slides for one tick towards a place. Returns true once it is as near as it can get. */
  slideTowards(x: number): boolean {
    const goal = clamp(x, LEFTMOST_X, RIGHTMOST_X);
    this.moveBy(clamp(goal - this.x, -SLIDE_PIXELS, SLIDE_PIXELS));
    return this.x === goal;
  }

  /** Jumps to a random place in the middle half of the range, as it does after every shot. */
  jump(random: Random): void {
    this.x = random.between(RANGE_RIGHT >> 2, (3 * RANGE_RIGHT) >> 2);
  }

  /** Moves sideways, as far as the edges allow. */
  moveBy(pixels: number): void {
    this.x = clamp(this.x + pixels, LEFTMOST_X, RIGHTMOST_X);
  }
}
