import { frozen, NO_TILE } from "rifle-range/engine";

/** What a cell of a wall may hold. Each kind is also the index of its picture. The first four are the plain ones. */
export const EMPTY = NO_TILE;
export const SANDSTONE = 0;
export const COBALT = 2;
export const RUBY = 3;
/** Cracks at the first hit, and breaks at the second. */
export const CONCRETE = 4;
export const CRACKED = 5;
/** Takes its eight neighbours with it. Dynamite among them is lit, and goes off a moment later. */
export const DYNAMITE = 6;
export const LIT_DYNAMITE = 7;
/** Never breaks, and need not. */
export const STEEL = 8;

/** How a plan writes each kind. A plain brick is written as its points, and an empty cell as a dot. */
export const BRICK_LETTERS = "1357Cc*!#";

/** The points for breaking each kind. */
export const BRICK_POINTS: readonly number[] = frozen([1, 3, 5, 7, 10, 10, 10, 10, 0]);

/** Whether a kind of brick explodes. */
export function isDynamite(brick: number): boolean {
  return brick === DYNAMITE || brick === LIT_DYNAMITE;
}
