import { FIXED_SHIFT } from "rifle-range/engine";
import { START_Y } from "./layout";
import { START_SPEED } from "./levels";

/** How many different things fall, not counting bonuses. */
export const LOOKS = 6;

/** What a bonus item gives: a life, a wider basket or a slow-down. */
export type Bonus = "life" | "wide" | "slow";

/** One thing that falls. A few are made at the start, and used again and again. */
export class Item {
  isFalling = false;
  /** The height of its centre, in 256ths of a pixel. */
  y = 0;
  speed = 0;
  /** It keeps the gravity that it started with, so that a new level cannot spoil its timing. */
  gravity = 0;
  /** It has gone by the top of the basket, and nothing can save it. */
  isPastRim = false;
  /** Its centre, in pixels. */
  x = 0;
  /** Null for an ordinary item. */
  bonus: Bonus | null = null;
  /** Which picture an ordinary item has. */
  look = 0;

  /** Starts to fall from behind the cloud. */
  drop(x: number, gravity: number, look: number, bonus: Bonus | null): void {
    this.isFalling = true;
    this.isPastRim = false;
    this.x = x;
    this.y = START_Y << FIXED_SHIFT;
    this.speed = START_SPEED;
    this.gravity = gravity;
    this.look = look;
    this.bonus = bonus;
  }
}
