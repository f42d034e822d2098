import { divide } from "engine/maths";
import { BOARD_SIZE, COLUMNS, NO_SQUARE, ROWS, squareAt } from "./squares";

/** The board's frame is this wide, and the squares start inside it. */
export const FRAME_PIXELS = 7;
export const SQUARE_PIXELS = 26;
export const BOARD_PIXELS: number = BOARD_SIZE * SQUARE_PIXELS;

/** The players and the chalkboard are to the right of this. */
export const SIDEBAR_X: number = BOARD_PIXELS + 2 * FRAME_PIXELS;

/** The middle of a square, across the screen. */
export function centreX(square: number): number {
  return FRAME_PIXELS + COLUMNS[square] * SQUARE_PIXELS + (SQUARE_PIXELS >> 1);
}

/** The middle of a square, down the screen. */
export function centreY(square: number): number {
  return FRAME_PIXELS + BOARD_PIXELS - ROWS[square] * SQUARE_PIXELS - (SQUARE_PIXELS >> 1);
}

/** The dark square at a point of the screen, or `NO_SQUARE`. */
export function squareUnder(x: number, y: number): number {
  if (x < FRAME_PIXELS || y < FRAME_PIXELS) return NO_SQUARE;
  return squareAt(divide(x - FRAME_PIXELS, SQUARE_PIXELS), BOARD_SIZE - 1 - divide(y - FRAME_PIXELS, SQUARE_PIXELS));
}
