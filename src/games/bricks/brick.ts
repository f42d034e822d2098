import { frozen } from "engine/frozen";

/** What a cell of a wall may hold. Kinds 1 to 4 are the plain ones, from the cheapest up. */
export const EMPTY = 0;
export const SANDSTONE = 1;
export const COBALT = 3;
export const RUBY = 4;
/** Cracks at the first hit, and breaks at the second. */
export const CONCRETE = 5;
export const CRACKED = 6;
/** Takes its eight neighbours with it. Dynamite among them is lit, and goes off a moment later. */
export const DYNAMITE = 7;
export const LIT_DYNAMITE = 8;
/** Never breaks, and need not. */
export const STEEL = 9;

/** How a plan writes each kind. A plain brick is written as its points. */
export const BRICK_LETTERS = ".1357Cc*!#";

/** The points for breaking each kind. */
export const BRICK_POINTS: readonly number[] = frozen([0, 1, 3, 5, 7, 10, 10, 10, 10, 0]);

/** Whether a kind of brick explodes. */
export function isDynamite(brick: number): boolean {
  return brick === DYNAMITE || brick === LIT_DYNAMITE;
}
