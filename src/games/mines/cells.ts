import { countBits } from "rifle-range/engine";
import type { Size } from "./sizes";

/**
 * A set of cells: one integer for each row, with one bit for each column. Rows and columns count from 1, which
 * leaves an empty border all round, so that no look at a neighbour needs a test for the edge.
 */
export type CellSet = number[];

/** A cell is one number: its row times 32, plus its column. No cell is 0. */
export const NO_CELL = 0;
export const ROW_SHIFT = 5;
export const COLUMN_MASK = 31;

/** The rows of a patch are this many bits apart. The two spare bits let it slide two columns either way. */
export const PATCH_STRIDE = 5;

/** The cell at a column and a row. */
export function cellAt(column: number, row: number): number {
  return (row << ROW_SHIFT) | column;
}

/** A set with no cell in it. */
export function emptySet(size: Size): CellSet {
  return new Array<number>(size.rows + 2).fill(0);
}

/** The bits from 1 to `count`: every column of a row, or every row of a board. */
export function firstBits(count: number): number {
  return ((1 << count) - 1) << 1;
}

/** Whether a set holds a cell. */
export function has(set: CellSet, cell: number): boolean {
  return (set[cell >> ROW_SHIFT] & (1 << (cell & COLUMN_MASK))) !== 0;
}

/** Puts a cell into a set, or takes it out. */
export function toggle(set: CellSet, cell: number): void {
  set[cell >> ROW_SHIFT] ^= 1 << (cell & COLUMN_MASK);
}

/** How many cells a set holds. */
export function countCells(set: CellSet): number {
  let count = 0;
  for (let row = set.length - 2; row > 0; row--) if (set[row]) count += countBits(set[row]);
  return count;
}

/** Some columns, and those beside them. */
export function widen(columns: number): number {
  return columns | (columns << 1) | (columns >> 1);
}

/** The columns of a row that are in a set or touch it. The border's columns may be among them. */
export function near(set: CellSet, row: number): number {
  const columns = set[row - 1] | set[row] | set[row + 1];
  return columns | (columns << 1) | (columns >> 1);
}

/** The 3 by 3 patch of a set round a cell, as one integer. */
export function patchOf(set: CellSet, cell: number): number {
  const row = cell >> ROW_SHIFT;
  const left = (cell & COLUMN_MASK) - 1;
  const lower = ((set[row] >> left) & 7) | (((set[row + 1] >> left) & 7) << PATCH_STRIDE);
  return ((set[row - 1] >> left) & 7) | (lower << PATCH_STRIDE);
}
