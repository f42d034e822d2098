import { frozen } from "rifle-range/engine";

/*
 * The 32 dark squares are the bits of one integer, so a set of squares is a mask. Red sits at the bottom:
 *
 *      11   5  31  25
 *    10   4  30  24
 *       3  29  23  17
 *     2  28  22  16
 *      27  21  15   9
 *    26  20  14   8
 *      19  13   7   1
 *    18  12   6   0
 *
 * In this order a step in one direction adds the same number everywhere, modulo 32, so one rotation
 * of a mask moves every piece at once. Only signed shifts are used: on XS, `>>>` makes a slow double.
 */

export const SQUARE_COUNT = 32;
export const BOARD_SIZE = 8;
export const EVERY_SQUARE = -1;
export const NO_SQUARE = -1;

/** What a step adds to a square in each direction: up left, up right, down left and down right. */
export const STRIDES: readonly number[] = frozen([7, 1, -1, -7]);

/** The square in a column (from the left) and a row (from the bottom), or `NO_SQUARE` if that is light or outside. */
export function squareAt(column: number, row: number): number {
  if ((column | row) & ~(BOARD_SIZE - 1) || (column + row) & 1) return NO_SQUARE;
  return (18 + 4 * row - 3 * column) & 31;
}

/** A table with an entry for each square. */
function tabulate(entry: (column: number, row: number) => number): readonly number[] {
  const table = new Array<number>(SQUARE_COUNT).fill(0);
  for (let row = 0; row < BOARD_SIZE; row++) {
    for (let column = row & 1; column < BOARD_SIZE; column += 2) table[squareAt(column, row)] = entry(column, row);
  }
  return frozen(table);
}

export const COLUMNS: readonly number[] = tabulate((column) => column);
export const ROWS: readonly number[] = tabulate((_, row) => row);

/** Each square's number in checkers notation, from 1 at Red's right hand to 32 at White's. */
export const NUMBERS: readonly number[] = tabulate((column, row) => 4 * row + 4 - (column >> 1));

/** The squares from one column and row to another, all included. */
export function region(left: number, bottom: number, right: number, top: number): number {
  let mask = 0;
  for (let square = 0; square < SQUARE_COUNT; square++) {
    const column = COLUMNS[square];
    const row = ROWS[square];
    if (column >= left && column <= right && row >= bottom && row <= top) mask |= 1 << square;
  }
  return mask;
}

/** At `square * 4 + direction`, the mask of the square some steps away, or 0 beyond the edge. */
function reach(steps: number): readonly number[] {
  const masks = Array.from({ length: SQUARE_COUNT * STRIDES.length }, (_, at) => {
    const target = squareAt(COLUMNS[at >> 2] + (at & 1 ? steps : -steps), ROWS[at >> 2] + (at & 2 ? -steps : steps));
    return target === NO_SQUARE ? 0 : 1 << target;
  });
  return frozen(masks);
}

export const ONE_AWAY: readonly number[] = reach(1);
export const TWO_AWAY: readonly number[] = reach(2);

/** The rows on which men are crowned. A man never comes back to its own, so one mask serves both sides. */
export const CROWNING_ROWS: number = region(0, 0, 7, 0) | region(0, 7, 7, 7);

/** The squares with room for a step, or for a jump, in each direction. */
const STEP_UP_LEFT = region(1, 0, 7, 6);
const STEP_UP_RIGHT = region(0, 0, 6, 6);
const STEP_DOWN_LEFT = region(1, 1, 7, 7);
const STEP_DOWN_RIGHT = region(0, 1, 6, 7);
const JUMP_UP_LEFT = region(2, 0, 7, 5);
const JUMP_UP_RIGHT = region(0, 0, 5, 5);
const JUMP_DOWN_LEFT = region(2, 2, 7, 7);
const JUMP_DOWN_RIGHT = region(0, 2, 5, 7);

/** Of the pieces that may go up and those that may go down, the ones with an empty square to step to. */
export function steppers(up: number, down: number, empty: number): number {
  return (
    (up && up & ((STEP_UP_LEFT & (((empty >> 7) & 0x1ffffff) | (empty << 25))) | (STEP_UP_RIGHT & (empty >> 1)))) |
    (down && down & ((STEP_DOWN_RIGHT & ((empty << 7) | ((empty >> 25) & 0x7f))) | (STEP_DOWN_LEFT & (empty << 1))))
  );
}

/** Of the pieces that may go up and those that may go down, the ones with a foe to jump. */
export function jumpers(up: number, down: number, foes: number, empty: number): number {
  return (
    (up &&
      up &
        ((JUMP_UP_LEFT & (((foes >> 7) & 0x1ffffff) | (foes << 25)) & (((empty >> 14) & 0x3ffff) | (empty << 18))) |
          (JUMP_UP_RIGHT & (foes >> 1) & (empty >> 2)))) |
    (down &&
      down &
        ((JUMP_DOWN_RIGHT & ((foes << 7) | ((foes >> 25) & 0x7f)) & ((empty << 14) | ((empty >> 18) & 0x3fff))) |
          (JUMP_DOWN_LEFT & (foes << 1) & (empty << 2))))
  );
}

/** The direction from one square to another on its diagonal, as an index of `STRIDES`. */
export function directionOf(from: number, to: number): number {
  return (ROWS[to] < ROWS[from] ? 2 : 0) | (COLUMNS[to] > COLUMNS[from] ? 1 : 0);
}

/** The mask of the square that a hop passes over, which is 0 for a plain step. */
export function jumpedBy(from: number, to: number): number {
  return (ROWS[from] ^ ROWS[to]) & 1 ? 0 : ONE_AWAY[from * 4 + directionOf(from, to)];
}
