import { FIXED_SHIFT } from "rifle-range/engine";

export const MAX_BOMBS = 3;

/** A bomb reaches this far to each side of its tip, and this far above it. */
export const BOMB_REACH = 2;
export const BOMB_LENGTH = 9;

/** One of the aliens' shots. */
export class Bomb {
  isFalling = false;
  /** Its tip, in pixels. */
  x = 0;
  y = 0;
  /** Fixed-point pixels a tick. */
  speed = 0;
  private fixedY = 0;

  /** Lets it go, with its tip at a point. */
  drop(x: number, y: number, speed: number): void {
    this.isFalling = true;
    this.x = x;
    this.y = y;
    this.speed = speed;
    this.fixedY = y << FIXED_SHIFT;
  }

  /** Falls for one tick, and returns the new height of its tip. */
  fall(): number {
    this.fixedY += this.speed;
    this.y = this.fixedY >> FIXED_SHIFT;
    return this.y;
  }
}
