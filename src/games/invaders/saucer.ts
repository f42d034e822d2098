import { frozen, SCREEN_WIDTH, TICKS_PER_SECOND } from "rifle-range/engine";
import { SKY_TOP } from "./layout";

/** The saucer reaches this far to each side of its middle, and flies between these rows. */
export const SAUCER_REACH = 13;
export const SAUCER_TOP = SKY_TOP + 1;
export const SAUCER_BOTTOM = SAUCER_TOP + 11;

/** How long it stays away. */
export const SAUCER_WAIT_TICKS = 18 * TICKS_PER_SECOND;

/** It does not visit a fleet smaller than this, so that sparing the last alien earns nothing. */
export const SAUCER_MIN_ALIENS = 8;

/** What it may be worth. Each entry is as likely as any other. */
export const SAUCER_PRIZES: readonly number[] = frozen([50, 50, 100, 100, 100, 150, 150, 300]);

/** The bonus ship, which crosses above the fleet at a pixel a tick. */
export class Saucer {
  isFlying = false;
  /** Its middle. */
  x = 0;
  /** 1 while it flies right, and -1 while it flies left. */
  direction = 1;
  /** Ticks of battle until it is due. */
  waitTicks = SAUCER_WAIT_TICKS;

  /** Sets off from just beyond one edge. */
  launch(direction: number): void {
    this.isFlying = true;
    this.direction = direction;
    this.x = direction > 0 ? -SAUCER_REACH : SCREEN_WIDTH + SAUCER_REACH;
    this.waitTicks = SAUCER_WAIT_TICKS;
  }

  /** Flies for one tick, and is gone once it has passed the far edge. */
  fly(): void {
    const x = this.x + this.direction;
    this.x = x;
    if (x < -SAUCER_REACH || x > SCREEN_WIDTH + SAUCER_REACH) this.isFlying = false;
  }
}
