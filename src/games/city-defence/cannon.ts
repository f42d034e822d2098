import { clamp, FIXED_ONE, FIXED_SHIFT, frozen } from "rifle-range/engine";
import { PIVOT_X, PIVOT_Y } from "./layout";

/** How far the barrel turns from upright, either way. */
export const MAX_DEGREES = 88;

/** From the pivot to the muzzle, in pixels. */
export const BARREL_LENGTH = 18;

/** A held button turns the barrel one degree a tick at first, for fine aim, and then this many. */
export const FINE_TURN_TICKS = 6;
export const FAST_TURN_DEGREES = 2;

const DEGREES_PER_RADIAN = 180 / Math.PI;

/** The fixed-point sine of each whole degree from 0 to 90. */
const SINES: readonly number[] = frozen(
  Array.from({ length: 91 }, (_, degrees) => Math.round(FIXED_ONE * Math.sin(degrees / DEGREES_PER_RADIAN)) | 0),
);

/** The cannon's aim. */
export class Cannon {
  /** Clockwise from upright. */
  degrees = 0;
  /** One pixel along the barrel, in fixed point. */
  alongX = 0;
  alongY = -FIXED_ONE;
  /** Whether the pointer aimed it last, and not a button. */
  followsPointer = false;

  /** Follows a button that has been down for some ticks. `direction` is -1 for left and 1 for right. */
  turn(direction: number, heldTicks: number): void {
    this.followsPointer = false;
    this.turnTo(this.degrees + (heldTicks < FINE_TURN_TICKS ? direction : direction * FAST_TURN_DEGREES));
  }

  /** Swings at once to face a point. */
  pointAt(x: number, y: number): void {
    this.followsPointer = true;
    this.turnTo(Math.round(Math.atan2(x - PIVOT_X, PIVOT_Y - y) * DEGREES_PER_RADIAN) | 0);
  }

  /** The column of the point some pixels from the pivot along the line of fire. */
  xAt(distance: number): number {
    return PIVOT_X + ((this.alongX * distance) >> FIXED_SHIFT);
  }

  /** The row of the point some pixels from the pivot along the line of fire. */
  yAt(distance: number): number {
    return PIVOT_Y + ((this.alongY * distance) >> FIXED_SHIFT);
  }

  /** Takes an angle, as far as the mounting allows. */
  private turnTo(wanted: number): void {
    const degrees = clamp(wanted, -MAX_DEGREES, MAX_DEGREES);
    const lean = degrees < 0 ? -degrees : degrees;
    this.degrees = degrees;
    this.alongX = degrees < 0 ? -SINES[lean] : SINES[lean];
    this.alongY = -SINES[90 - lean];
  }
}
