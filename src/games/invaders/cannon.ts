import { SCREEN_WIDTH } from "rifle-range/engine";
import { FIELD_LEFT, FIELD_RIGHT, GROUND_Y } from "./layout";

/** The cannon reaches this far to each side of its barrel, and from this row down to the ground. */
export const CANNON_REACH = 10;
export const CANNON_TOP = GROUND_Y - 13;

/** Its hull starts here. A bomb that only brushes the barrel does no harm. */
export const HULL_TOP = CANNON_TOP + 5;

export const CANNON_PIXELS_PER_TICK = 2;

/** The furthest that its barrel goes, each way. */
export const CANNON_MIN_X = FIELD_LEFT + CANNON_REACH;
export const CANNON_MAX_X = FIELD_RIGHT - CANNON_REACH;

export const SHOT_PIXELS_PER_TICK = 5;

/** Long enough that an alien, dropping a row as the shot rises, cannot jump over it. */
export const SHOT_LENGTH = 9;

/** The player's cannon, which rolls along the ground. */
export class Cannon {
  /** The middle of the barrel. */
  x = SCREEN_WIDTH >> 1;

  /** Rolls for one tick, as far as the edges allow. `direction` is -1 for left and 1 for right. */
  roll(direction: number): void {
    const x = this.x + direction * CANNON_PIXELS_PER_TICK;
    if (x >= CANNON_MIN_X && x <= CANNON_MAX_X) this.x = x;
  }
}

/** The player's one shot. */
export class Shot {
  isFlying = false;
  /** Its tip. */
  x = 0;
  y = 0;

  /** Starts inside the barrel, so that it misses nothing just above. */
  launch(x: number): void {
    this.isFlying = true;
    this.x = x;
    this.y = CANNON_TOP;
  }
}
