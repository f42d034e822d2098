import { SCREEN_WIDTH } from "rifle-range/engine";

/** The four sides of the range, in screen pixels. The right and bottom are just outside it. */
export const RANGE_LEFT = 0;
export const RANGE_RIGHT = SCREEN_WIDTH;
export const RANGE_TOP = 26;
export const RANGE_BOTTOM = 212;
