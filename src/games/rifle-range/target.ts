import { clamp, FIXED_SHIFT, frozen, type Random } from "rifle-range/engine";
import type { Quarry } from "./bullet";
import { RANGE_LEFT, RANGE_RIGHT, RANGE_TOP } from "./layout";

export const TARGET_RADIUS = 17;
export const TARGET_Y = RANGE_TOP + 21;

/** A target's speed is drawn from this range, in 256ths of a pixel a tick. */
export const SLOWEST_TARGET = 200;
export const FASTEST_TARGET = 300;

/** One ring of the target. */
export interface Ring {
  readonly name: "bullseye" | "yellow" | "red" | "white";
  readonly radius: number;
  readonly points: number;
}

/** The rings, from the inside out. */
export const RINGS: readonly Ring[] = frozen([
  { name: "bullseye", radius: 3, points: 10 },
  { name: "yellow", radius: 7, points: 7 },
  { name: "red", radius: 12, points: 5 },
  { name: "white", radius: TARGET_RADIUS, points: 3 },
]);

/** The target, which crosses the top of the range from left to right. */
export class Target implements Quarry {
  isCrossing = false;
  x = 0;
  lastX = 0;
  speed = 0;
  /** How far right of the centre each hole is. */
  holes: number[] = [];
  readonly y = TARGET_Y << FIXED_SHIFT;
  readonly lastY = TARGET_Y << FIXED_SHIFT;
  readonly halfWidth = TARGET_RADIUS;
  readonly halfHeight = TARGET_RADIUS;

  /** Starts a new crossing with its edge just showing, at a random speed plus `extraSpeed`. */
  launch(random: Random, extraSpeed: number): void {
    this.isCrossing = true;
    this.holes = [];
    this.x = this.lastX = (RANGE_LEFT + 1 - TARGET_RADIUS) << FIXED_SHIFT;
    this.speed = random.between(SLOWEST_TARGET, FASTEST_TARGET) + extraSpeed;
  }

  /** Moves on one tick, until it has left the range. */
  step(): void {
    this.lastX = this.x;
    this.x += this.speed;
    if (this.x >> FIXED_SHIFT >= RANGE_RIGHT + TARGET_RADIUS) this.isCrossing = false;
  }

  /** Whether a point is on the disc. */
  covers(across: number, down: number): boolean {
    return across * across + down * down <= TARGET_RADIUS * TARGET_RADIUS;
  }

  /** How far right of the centre a bullet's path passes. */
  offsetOf(bulletX: number): number {
    return clamp(bulletX - (this.x >> FIXED_SHIFT), -TARGET_RADIUS, TARGET_RADIUS);
  }
}

/** The ring that scores. A rising bullet always meets the rim first, so its path decides, and not where it touched. */
export function ringAt(offset: number): Ring {
  let index = 0;
  while (Math.abs(offset) > RINGS[index].radius) index++;
  return RINGS[index];
}
