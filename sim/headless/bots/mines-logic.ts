import { COLUMN_MASK, cellAt, has, ROW_SHIFT } from "games/mines/cells";
import type { Minefield } from "games/mines/minefield";
import type { Size } from "games/mines/sizes";

/** One move. Digging an open number sweeps round it. */
export interface Move {
  readonly cell: number;
  readonly kind: "dig" | "flag";
}

/** Every cell of a board, in reading order. */
export function cellsOf({ columns, rows }: Size): number[] {
  return Array.from({ length: columns * rows }, (_, at) => cellAt(1 + (at % columns), 1 + Math.floor(at / columns)));
}

/** How many king's moves apart two cells are. */
export function distance(a: number, b: number): number {
  return Math.max(Math.abs((a & COLUMN_MASK) - (b & COLUMN_MASK)), Math.abs((a >> ROW_SHIFT) - (b >> ROW_SHIFT)));
}

/** The moves that the numbers on screen prove, taking the flags as right. Harder ones come only when none is easy. */
export function provedMoves(field: Minefield): Move[] {
  const cells = cellsOf(field.size);
  const covered = cells.filter((cell) => has(field.covered, cell));
  const clues = cells
    .filter((cell) => has(field.opened, cell))
    .map((cell) => ({
      cell,
      needs: field.numberAt(cell) - field.flagsRound(cell),
      round: [-33, -32, -31, -1, 1, 31, 32, 33].map((step) => cell + step).filter((each) => has(field.covered, each)),
    }))
    .filter((clue) => clue.round.length > 0);
  const moves: Move[] = [];
  const add = (kind: Move["kind"], targets: number[]): number => moves.push(...targets.map((cell) => ({ cell, kind })));
  for (const { cell, needs, round } of clues) {
    if (needs === 0) add("dig", [cell, ...round]);
    else if (needs === round.length) add("flag", round);
  }
  if (moves.length > 0) return moves;
  for (const more of clues) {
    for (const fewer of clues.filter((clue) => distance(clue.cell, more.cell) <= 2)) {
      const own = more.round.filter((cell) => !fewer.round.includes(cell));
      if (more.needs - fewer.needs !== own.length) continue;
      const safe = fewer.round.filter((cell) => !more.round.includes(cell));
      add("flag", own);
      add("dig", safe);
    }
  }
  if (field.minesLeft === 0) add("dig", covered);
  return moves;
}
