import { divide } from "rifle-range/engine";

/** The lines of the board, each way. */
export const SIZE = 9;

/** A point is `row * STRIDE + column`, from the top left. The unused tenth column keeps the rows apart. */
export const STRIDE = 10;

/** Every point is below this. */
export const POINT_LIMIT = SIZE * STRIDE;

export const NO_POINT = -1;

/** A move is a point, or this. */
export const PASS = 99;

export const BLACK = 0;
export const WHITE = 1;
export type Side = typeof BLACK | typeof WHITE;

/** Go boards leave out the letter I. */
export const COLUMN_LETTERS = "ABCDEFGHJ";

/** The other side. */
export function opponentOf(side: Side): Side {
  return side === BLACK ? WHITE : BLACK;
}

/** The point where a column and a row cross. */
export function pointAt(column: number, row: number): number {
  return row * STRIDE + column;
}

/** A point's column, from the left. */
export function columnOf(point: number): number {
  return point % STRIDE;
}

/** A point's row, from the top. */
export function rowOf(point: number): number {
  return divide(point, STRIDE);
}

/** Whether a whole number is a point of the board. */
export function isPoint(point: number): boolean {
  return point >= 0 && point < POINT_LIMIT && point % STRIDE < SIZE;
}

/** A point as players write it: A1 is the bottom left. */
export function nameOf(point: number): string {
  return COLUMN_LETTERS[columnOf(point)] + (SIZE - rowOf(point));
}
