import { FIELD_WIDTH } from "./layout";

/** How far the basket goes on each tick: on a button, at a dash, and at most after a pointer. */
export const WALK_PIXELS = 3;
export const DASH_PIXELS = 6;
export const POINTER_PIXELS = 12;

export const NARROW_HALF_WIDTH = 18;
export const WIDE_HALF_WIDTH = 30;

/** An item is caught with its centre this far beyond the end of the rim, since part of it is still over the basket. */
export const OVERHANG_PIXELS = 5;

/** The basket, which runs along the ground. */
export class Basket {
  /** Its centre, in pixels. */
  x = FIELD_WIDTH >> 1;
  /** How far it went on the last tick: negative is left. */
  velocity = 0;
  halfWidth = NARROW_HALF_WIDTH;

  /** Moves sideways, as far as the edges of the field allow. */
  moveBy(pixels: number): void {
    const halfWidth = this.halfWidth;
    let x = this.x + pixels;
    if (x < halfWidth) x = halfWidth;
    else if (x > FIELD_WIDTH - halfWidth) x = FIELD_WIDTH - halfWidth;
    this.velocity = x - this.x;
    this.x = x;
  }

  /** Grows or shrinks, and stays in the field. */
  setWide(isWide: boolean): void {
    this.halfWidth = isWide ? WIDE_HALF_WIDTH : NARROW_HALF_WIDTH;
    this.moveBy(0);
  }

  /** Whether an item coming down at `x` lands on its top. */
  isUnder(x: number): boolean {
    const reach = this.halfWidth + OVERHANG_PIXELS;
    return x >= this.x - reach && x <= this.x + reach;
  }
}
