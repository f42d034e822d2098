import { Grid } from "rifle-range/engine";
import { BOARD_SIZE, COLUMNS, NO_SQUARE, ROWS, squareAt } from "./squares";

/** The board's frame is this wide, and the squares start inside it. */
export const FRAME_PIXELS = 7;
export const SQUARE_PIXELS = 26;
export const GRID = new Grid(FRAME_PIXELS, FRAME_PIXELS, BOARD_SIZE, BOARD_SIZE, SQUARE_PIXELS);

/** The players and the chalkboard are to the right of this. */
export const SIDEBAR_X: number = GRID.width + 2 * FRAME_PIXELS;

/** A square's row on the grid, which counts from the top. */
export function rowOf(square: number): number {
  return BOARD_SIZE - 1 - ROWS[square];
}

/** The middle of a square, across the screen. */
export function centreX(square: number): number {
  return GRID.centreX(COLUMNS[square]);
}

/** The middle of a square, down the screen. */
export function centreY(square: number): number {
  return GRID.centreY(rowOf(square));
}

/** The dark square at a point of the screen, or `NO_SQUARE`. */
export function squareUnder(x: number, y: number): number {
  return GRID.contains(x, y) ? squareAt(GRID.columnAt(x), BOARD_SIZE - 1 - GRID.rowAt(y)) : NO_SQUARE;
}
