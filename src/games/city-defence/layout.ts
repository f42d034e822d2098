import { SCREEN_WIDTH } from "rifle-range/engine";

/** A bomb whose centre falls to this row has reached the city. */
export const ROOFTOPS_Y = 188;

/** The river wall, which carries the score, starts at this row. */
export const WALL_Y = 206;

/** The point that the barrel turns about. */
export const PIVOT_X = SCREEN_WIDTH >> 1;
export const PIVOT_Y = 184;
