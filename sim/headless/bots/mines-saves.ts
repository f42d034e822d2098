import { COLUMN_MASK, has, ROW_SHIFT, toggle } from "games/mines/cells";
import { minesDefinition } from "games/mines/definition";
import { Minefield } from "games/mines/minefield";
import { SIZES, type Size } from "games/mines/sizes";
import { storeWithSave } from "sim/headless/saved-game";
import type { MemoryStore } from "sim/soft/memory-store";
import { cellsOf } from "./mines-logic";

/** A store that holds some bytes as the unfinished game of one size. */
export function storeWith(size: Size, bytes: Uint8Array): MemoryStore {
  return storeWithSave(minesDefinition, size.id, bytes);
}

/** The largest board at its emptiest: every mine is packed into the last rows, and only one number is open. */
export function emptiestField(): Minefield {
  const size = SIZES[SIZES.length - 1];
  const field = new Minefield(size);
  const cells = cellsOf(size);
  for (const cell of cells.slice(-size.mines)) toggle(field.mines, cell);
  field.open(cells[cells.length - size.mines - 1]);
  field.spread();
  return field;
}

/** The largest board at its fullest: mines evenly spread and all flagged, and every safe cell open but the first. */
export function fullestField(): Minefield {
  const size = SIZES[SIZES.length - 1];
  const field = new Minefield(size);
  const [, ...cells] = cellsOf(size);
  const lattice = cells.filter((cell) => ((cell & COLUMN_MASK) + 2 * (cell >> ROW_SHIFT)) % 4 === 0);
  for (const cell of lattice.slice(0, size.mines)) {
    toggle(field.mines, cell);
    field.toggleFlag(cell);
  }
  for (const cell of cells) if (has(field.covered, cell)) field.open(cell);
  while (field.waitingCount > 0) field.spread();
  return field;
}
