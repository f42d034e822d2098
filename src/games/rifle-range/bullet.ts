import { divide, FIXED_ONE, FIXED_SHIFT } from "rifle-range/engine";
import { RANGE_TOP } from "./layout";

export const BULLET_PIXELS_PER_TICK = 8;

/** What `Bullet.timeOfContact` gives for a miss. It is later than any moment of a tick. */
export const NEVER = FIXED_ONE + 1;

/** Something that a bullet can hit. Its place and speed are fixed-point, and its size is in pixels. */
export interface Quarry {
  /** Its centre, at the end of this tick. */
  readonly x: number;
  readonly y: number;
  /** Its centre, at the start of this tick. */
  readonly lastX: number;
  readonly lastY: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** Whether a point, in pixels from its centre, is on it. */
  covers(across: number, down: number): boolean;
}

/** The bullet. It flies straight up, and only its tip can hit. */
export class Bullet {
  isFlying = false;
  /** The tip at the end of this tick, in pixels. */
  x = 0;
  y = 0;
  /** The tip's height at the start of this tick. */
  private lastY = 0;

  /** Makes a bullet that waits to be fired. */
  constructor(private readonly pixelsPerTick: number = BULLET_PIXELS_PER_TICK) {}

  /** Leaves the muzzle. */
  fire(x: number, y: number): void {
    this.isFlying = true;
    this.x = x;
    this.y = this.lastY = y;
  }

  /** Rises for one tick, but not beyond the top. */
  step(): void {
    this.lastY = this.y;
    this.y = Math.max(RANGE_TOP, this.y - this.pixelsPerTick);
  }

  /**
   * When in this tick, from 0 to `FIXED_ONE`, the tip first touched something, or `NEVER`.
   * Both paths are followed a pixel at a time, so that no speed lets one pass through the other.
   */
  timeOfContact(quarry: Quarry): number {
    const endDown = this.y - (quarry.y >> FIXED_SHIFT);
    const startDown = this.lastY - (quarry.lastY >> FIXED_SHIFT);
    const { halfHeight, halfWidth } = quarry;
    // Nearly always the whole path lies to one side, and then there is nothing to follow.
    if ((startDown > halfHeight && endDown > halfHeight) || (startDown < -halfHeight && endDown < -halfHeight)) {
      return NEVER;
    }
    const startAcross = this.x - (quarry.lastX >> FIXED_SHIFT);
    const endAcross = this.x - (quarry.x >> FIXED_SHIFT);
    if ((startAcross > halfWidth && endAcross > halfWidth) || (startAcross < -halfWidth && endAcross < -halfWidth)) {
      return NEVER;
    }
    const across = endAcross - startAcross;
    const down = endDown - startDown;
    const steps = Math.max(1, across, -across, down, -down);
    for (let step = 0; step <= steps; step++) {
      if (quarry.covers(startAcross + divide(across * step, steps), startDown + divide(down * step, steps))) {
        return divide(step * FIXED_ONE, steps);
      }
    }
    return NEVER;
  }
}
