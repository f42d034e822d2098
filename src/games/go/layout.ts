import { Grid, SCREEN_WIDTH } from "rifle-range/engine";
import { columnOf, NO_POINT, pointAt, rowOf, SIZE } from "./point";

/** The side of the square round each point, in pixels. */
export const CELL = 21;

/** The squares round the points. */
export const GRID = new Grid(12, 2, SIZE, SIZE, CELL);

/** The board takes the screen's top left. The players are on its right, and the messages are under both. */
export const BOARD_WIDTH = 205;
export const BOARD_HEIGHT = 204;
export const SIDE_X = BOARD_WIDTH + 1;
export const SIDE_WIDTH = SCREEN_WIDTH - SIDE_X;

/** Where the master's face lies on the cover, which is also the scene beside the board. */
export const FACE_X = 49;
export const FACE_Y = 21;

/** How far across the screen a point is. */
export function centreX(point: number): number {
  return GRID.centreX(columnOf(point));
}

/** How far down the screen a point is. */
export function centreY(point: number): number {
  return GRID.centreY(rowOf(point));
}

/** The point under a pixel, or `NO_POINT`. */
export function pointUnder(x: number, y: number): number {
  return GRID.contains(x, y) ? pointAt(GRID.columnAt(x), GRID.rowAt(y)) : NO_POINT;
}
