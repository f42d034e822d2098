import { FIXED_SHIFT, SCREEN_WIDTH } from "rifle-range/engine";

export const BOMB_RADIUS = 5;

/** The fixed-point places at which a bomb's centre bounces. */
export const LEFT_BOUNCE_X = BOMB_RADIUS << FIXED_SHIFT;
export const RIGHT_BOUNCE_X = (SCREEN_WIDTH - 1 - BOMB_RADIUS) << FIXED_SHIFT;

/** The steepest slant either way, which is 45 degrees. */
export const MAX_SLANT = 2;

/** One bomb. Its place and speed are fixed-point. */
export class Bomb {
  isFalling = false;
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  /** Its direction: the pixels that it goes right for every two that it falls. */
  slant = 0;
  /** The tick on which it was shot down, or 0 if it was not. */
  destroyedAt = 0;

  /** Starts to fall from a point, given in pixels. */
  drop(x: number, y: number, slant: number, speed: number): void {
    this.isFalling = true;
    this.x = x << FIXED_SHIFT;
    this.y = y << FIXED_SHIFT;
    this.dx = (speed >> 1) * slant;
    this.dy = speed;
    this.slant = slant;
    this.destroyedAt = 0;
  }

  /** Falls for one tick, and bounces off the sides. */
  step(): void {
    const x = this.x + this.dx;
    this.y += this.dy;
    if (x >= LEFT_BOUNCE_X && x <= RIGHT_BOUNCE_X) {
      this.x = x;
      return;
    }
    this.x = 2 * (x < LEFT_BOUNCE_X ? LEFT_BOUNCE_X : RIGHT_BOUNCE_X) - x;
    this.dx = -this.dx;
    this.slant = -this.slant;
  }
}
