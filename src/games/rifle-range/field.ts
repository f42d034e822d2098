import { SCREEN_WIDTH } from "engine/display";

/** The four sides of the range, in screen pixels. The right and bottom are just outside it. */
export const RANGE_LEFT = 0;
export const RANGE_RIGHT = SCREEN_WIDTH;
export const RANGE_TOP = 26;
export const RANGE_BOTTOM = 212;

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
