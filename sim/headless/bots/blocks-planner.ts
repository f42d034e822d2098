import { BlocksGame } from "games/blocks/game";
import { SHAPES, type Shape } from "games/blocks/shapes";
import { COLUMNS, NO_CRATE, ROWS, type Well } from "games/blocks/well";
import type { Handheld } from "sim/headless/handheld";
import { Reaction } from "sim/headless/reaction";

/** Where to put a piece: its quarter turns, and its `x` after them. */
export interface Placement {
  readonly turns: number;
  readonly x: number;
}

/** How much a player likes a stack, given as rows of bits, after a move that cleared some lines. */
export type Taste = (rows: readonly number[], lines: number) => number;

const FULL_ROW = (1 << COLUMNS) - 1;

/** The stack as rows of bits, from the top. */
export function rowsOf(well: Well): number[] {
  const rows = new Array<number>(ROWS).fill(0);
  well.cells.forEach((kind, cell) => {
    if (kind !== NO_CRATE) rows[Math.floor(cell / COLUMNS)] |= 1 << (cell % COLUMNS);
  });
  return rows;
}

/** The height of each column, and how many gaps have a crate above them. */
function survey(rows: readonly number[]): { heights: number[]; holes: number } {
  const heights = new Array<number>(COLUMNS).fill(0);
  let holes = 0;
  rows.forEach((bits, row) => {
    for (let column = 0; column < COLUMNS; column++) {
      if (bits & (1 << column)) heights[column] ||= rows.length - row;
      else if (heights[column]) holes++;
    }
  });
  return { heights, holes };
}

/** The sum of the steps between neighbouring columns. */
function roughness(heights: readonly number[]): number {
  return heights.reduce((sum, height, column) => sum + (column ? Math.abs(height - heights[column - 1]) : 0), 0);
}

/** Keeps the stack low, flat and free of holes. */
export const tidy: Taste = (rows) => {
  const { heights, holes } = survey(rows);
  return -(heights.reduce((sum, height) => sum + height) + 5 * holes + roughness(heights));
};

/** Builds a stack of some height beside an open right-hand column, and only then clears four lines at once. */
export function daring(goalHeight: number): Taste {
  return (rows, lines) => {
    const { heights, holes } = survey(rows);
    const open = heights.pop() as number;
    const tallest = Math.max(...heights);
    const reward = lines === 4 && tallest + lines >= goalHeight ? 200 : -60 * lines;
    return reward - 30 * holes - 30 * open - 2 * roughness(heights) - tallest;
  };
}

/** The stack after a shape has dropped straight down at `x`, without its full rows. */
function afterDrop(rows: readonly number[], shape: Shape, x: number): number[] {
  const masks = shape.masks.map((mask) => (mask >> shape.left) << (x + shape.left));
  let top = 0;
  while (top + masks.length < ROWS && masks.every((mask, index) => !(rows[top + 1 + index] & mask))) top++;
  return rows.map((bits, row) => bits | (masks[row - top] ?? 0)).filter((bits) => bits !== FULL_ROW);
}

/** The best place for one piece, by some taste. It does not look at the next piece, or tuck under overhangs. */
export function bestPlacement(rows: readonly number[], kind: number, taste: Taste): Placement {
  let best: Placement = { turns: 0, x: 0 };
  let bestWorth = Number.NEGATIVE_INFINITY;
  SHAPES[kind].forEach((shape, turns) => {
    for (let x = -shape.left; x + shape.left + shape.width <= COLUMNS; x++) {
      const after = afterDrop(rows, shape, x);
      const worth = taste(after, ROWS - after.length);
      if (worth <= bestWorth) continue;
      best = { turns, x };
      bestWorth = worth;
    }
  });
  return best;
}

/** Watches for new pieces, sees each one 250 ms late, and picks its place. */
export class Lookout {
  private readonly reaction = new Reaction<{ kind: number; rows: number[] } | undefined>();
  private lastCount = 0;

  /** Watches the game on a handheld, and judges to some taste. */
  constructor(
    private readonly handheld: Handheld,
    private readonly taste: Taste,
  ) {}

  /** Looks for one tick. It returns a place on the tick that it sees a new piece. */
  watch(): Placement | undefined {
    const { pieces, piece, well } = this.handheld.gameAs(BlocksGame).rules;
    const seen = this.reaction.delay(pieces > this.lastCount ? { kind: piece.kind, rows: rowsOf(well) } : undefined);
    this.lastCount = pieces;
    return seen && bestPlacement(seen.rows, seen.kind, this.taste);
  }
}
