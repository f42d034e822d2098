import { ByteReader, ByteWriter } from "engine/bytes";
import { UnusableSave } from "engine/game";
import { COLUMN_MASK, cellAt, countCells, emptySet, firstBits, ROW_SHIFT } from "./cells";
import { Minefield } from "./minefield";
import type { Size } from "./sizes";
import { MAX_TICKS } from "./time";

const FORMAT = 1;
const HEADER_BYTES = 7;
const ROW_BYTES = 12;
const DAMAGED = "The saved board is damaged.";

/** All that a save holds. */
export interface Position {
  readonly field: Minefield;
  readonly cursor: number;
  readonly ticks: number;
}

/** How long a save of one size is. */
export function saveLength(size: Size): number {
  return HEADER_BYTES + ROW_BYTES * size.rows;
}

/**
 * Writes the format, the cursor's column and row, and the clock. Then each row has three 32-bit masks: its mines, its
 * open cells and its marks. A mark on a closed cell is a flag, and one on an open cell puts it in the work list.
 */
export function writeSave({ field, cursor, ticks }: Position): Uint8Array {
  const writer = new ByteWriter().byte(FORMAT);
  writer.byte(cursor & COLUMN_MASK).byte(cursor >> ROW_SHIFT);
  writer.int32(ticks);
  const waiting = field.waitingCells();
  for (let row = 1; row <= field.size.rows; row++) {
    writer.int32(field.mines[row]).int32(field.opened[row]);
    writer.int32(field.flags[row] | waiting[row]);
  }
  return writer.finish();
}

/** Reads a save, or throws `UnusableSave`. */
export function readSave(size: Size, bytes: Uint8Array): Position {
  if (bytes[0] > FORMAT) throw new UnusableSave("A newer version saved this board.");
  if (bytes[0] !== FORMAT || bytes.length !== saveLength(size)) throw new UnusableSave(DAMAGED);
  const reader = new ByteReader(bytes.subarray(1));
  const cursorColumn = reader.byte();
  const cursorRow = reader.byte();
  const ticks = reader.int32();
  const mines = emptySet(size);
  const opened = emptySet(size);
  const flags = emptySet(size);
  const waiting = emptySet(size);
  let usedColumns = 0;
  let safeOpenColumns = 0;
  for (let row = 1; row <= size.rows; row++) {
    mines[row] = reader.int32();
    opened[row] = reader.int32();
    const marks = reader.int32();
    flags[row] = marks & ~opened[row];
    waiting[row] = marks & opened[row];
    usedColumns |= mines[row] | opened[row] | marks;
    safeOpenColumns |= opened[row] & ~mines[row];
  }
  const isOnBoard = cursorColumn >= 1 && cursorColumn <= size.columns && cursorRow >= 1 && cursorRow <= size.rows;
  const fits = (usedColumns & ~firstBits(size.columns)) === 0 && countCells(mines) === size.mines;
  if (!isOnBoard || !fits || !safeOpenColumns || ticks < 0 || ticks > MAX_TICKS) throw new UnusableSave(DAMAGED);
  const field = new Minefield(size);
  field.restore(mines, opened, flags, waiting);
  return { field, cursor: cellAt(cursorColumn, cursorRow), ticks };
}
