import { frozen, Grid, type Picture } from "rifle-range/engine";
import { ART } from "./art";
import { COLUMN_MASK, cellAt, NO_CELL, ROW_SHIFT } from "./cells";
import { sizeOf } from "./sizes";

/** How one size of board is shown. */
export interface Layout {
  readonly tiles: readonly Picture[];
  /** The cursor's arrows. The right one is the left one flipped. */
  readonly arrows: Readonly<Record<"left" | "up" | "down", Picture>>;
  readonly grid: Grid;
  /** What stands round the board, each with its left and top edges. */
  readonly props: readonly (readonly [Picture, number, number])[];
}

const { tree, sign, molehill, daisies, toadstools } = ART.props;

/** Places a mode's board, by its top left corner. */
function gridOf(mode: string, tiles: readonly Picture[], x: number, y: number): Grid {
  const { columns, rows } = sizeOf(mode);
  return new Grid(x, y, columns, rows, tiles[0].width);
}

/** The layout of each mode. */
export const LAYOUTS: Readonly<Record<string, Layout>> = frozen({
  small: {
    tiles: ART.tiles.big,
    arrows: ART.arrows.big,
    grid: gridOf("small", ART.tiles.big, 70, 33),
    props: [
      [tree, 2, 28],
      [tree, 30, 50],
      [daisies, 8, 100],
      [sign, 20, 128],
      [molehill, 34, 176],
      [toadstools, 8, 198],
      [daisies, 266, 40],
      [tree, 284, 62],
      [molehill, 262, 120],
      [toadstools, 298, 140],
      [tree, 262, 164],
      [daisies, 298, 202],
    ],
  },
  medium: {
    tiles: ART.tiles.middling,
    arrows: ART.arrows.little,
    grid: gridOf("medium", ART.tiles.middling, 64, 27),
    props: [
      [sign, 16, 36],
      [molehill, 4, 84],
      [daisies, 36, 108],
      [tree, 4, 134],
      [tree, 24, 166],
      [toadstools, 4, 202],
      [tree, 264, 28],
      [tree, 286, 56],
      [toadstools, 268, 112],
      [daisies, 294, 140],
      [molehill, 270, 174],
      [daisies, 290, 202],
    ],
  },
  large: {
    tiles: ART.tiles.little,
    arrows: ART.arrows.little,
    grid: gridOf("large", ART.tiles.little, 10, 31),
    props: [
      [daisies, 10, 204],
      [molehill, 48, 203],
      [toadstools, 102, 206],
      [sign, 146, 195],
      [daisies, 196, 200],
      [molehill, 240, 207],
      [toadstools, 292, 201],
    ],
  },
});

/** A cell's column on a grid, which counts from 0. */
export function columnOf(cell: number): number {
  return (cell & COLUMN_MASK) - 1;
}

/** A cell's row on a grid, which counts from 0. */
export function rowOf(cell: number): number {
  return (cell >> ROW_SHIFT) - 1;
}

/** The cell at a point, or `NO_CELL`. */
export function cellUnder(grid: Grid, x: number, y: number): number {
  return grid.contains(x, y) ? cellAt(grid.columnAt(x) + 1, grid.rowAt(y) + 1) : NO_CELL;
}
