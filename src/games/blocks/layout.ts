import { SCREEN_WIDTH } from "rifle-range/engine";
import { COLUMNS, HIDDEN_ROWS, VISIBLE_ROWS } from "./well";

/** The side of a crate. Everything here is in screen pixels. */
export const CELL = 10;

export const WELL_WIDTH = COLUMNS * CELL;
export const WELL_HEIGHT = VISIBLE_ROWS * CELL;
export const WELL_LEFT = (SCREEN_WIDTH - WELL_WIDTH) >> 1;
export const WELL_TOP = 13;
export const WELL_BOTTOM = WELL_TOP + WELL_HEIGHT;

/** Where the well's row 0 would be, if it showed. */
export const ROW_ZERO_Y = WELL_TOP - HIDDEN_ROWS * CELL;

/** The gantry's two legs are the well's walls. The harbour shows on either side, equally wide. */
export const LEG_WIDTH = 8;
export const SIDE_WIDTH = WELL_LEFT - LEG_WIDTH;
export const RIGHT_SIDE = SCREEN_WIDTH - SIDE_WIDTH;
export const RIGHT_CENTRE = RIGHT_SIDE + (SIDE_WIDTH >> 1);
