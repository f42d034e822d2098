import { UnusableSave } from "engine/game";
import { COLUMN_MASK, cellAt, countCells, firstBits, ROW_SHIFT } from "./cells";
import { Minefield } from "./minefield";
import type { Size } from "./sizes";
import { MAX_TICKS } from "./time";

const FORMAT = 1;
const DAMAGED = "The saved board is damaged.";

/** Where each part of the header lies, and each mask within a row. */
const At = Object.freeze({ format: 0, column: 1, row: 2, ticks: 3, mines: 0, opened: 4, marks: 8 });
const HEADER_BYTES = 7;
const ROW_BYTES = 12;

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
 * Numbers are big-endian.
 */
export function writeSave({ field, cursor, ticks }: Position): Uint8Array {
  const { size, mines, opened, flags } = field;
  const waiting = field.waitingCells();
  // A `ByteWriter` is too slow here: this frame may also have to open the pause menu.
  const view = new DataView(new ArrayBuffer(saveLength(size)));
  view.setUint8(At.format, FORMAT);
  view.setUint8(At.column, cursor & COLUMN_MASK);
  view.setUint8(At.row, cursor >> ROW_SHIFT);
  view.setInt32(At.ticks, ticks);
  for (let row = 1, start = HEADER_BYTES; row <= size.rows; row++, start += ROW_BYTES) {
    view.setInt32(start + At.mines, mines[row]);
    view.setInt32(start + At.opened, opened[row]);
    view.setInt32(start + At.marks, flags[row] | waiting[row]);
  }
  return new Uint8Array(view.buffer);
}

/** Reads a save, or throws `UnusableSave`. */
export function readSave(size: Size, bytes: Uint8Array): Position {
  if (bytes[At.format] > FORMAT) throw new UnusableSave("A newer version saved this board.");
  if (bytes[At.format] !== FORMAT || bytes.length !== saveLength(size)) throw new UnusableSave(DAMAGED);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const cursorColumn = bytes[At.column];
  const cursorRow = bytes[At.row];
  const ticks = view.getInt32(At.ticks);
  const isOnBoard = cursorColumn >= 1 && cursorColumn <= size.columns && cursorRow >= 1 && cursorRow <= size.rows;
  if (!isOnBoard || ticks < 0 || ticks > MAX_TICKS) throw new UnusableSave(DAMAGED);
  const field = new Minefield(size);
  const offBoard = ~firstBits(size.columns);
  let hasSafeOpenCell = false;
  for (let row = 1, start = HEADER_BYTES; row <= size.rows; row++, start += ROW_BYTES) {
    const mines = view.getInt32(start + At.mines);
    const opened = view.getInt32(start + At.opened);
    const marks = view.getInt32(start + At.marks);
    if ((mines | opened | marks) & offBoard) throw new UnusableSave(DAMAGED);
    if (opened & ~mines) hasSafeOpenCell = true;
    field.restoreRow(row, mines, opened, marks & ~opened, marks & opened);
  }
  if (!hasSafeOpenCell || countCells(field.mines) !== size.mines) throw new UnusableSave(DAMAGED);
  return { field, cursor: cellAt(cursorColumn, cursorRow), ticks };
}
