import { beginSave, checkSave, openSave } from "engine/widgets/save-format";
import { COLUMN_MASK, cellAt, countCells, firstBits, ROW_SHIFT } from "./cells";
import { Minefield } from "./minefield";
import type { Size } from "./sizes";
import { MAX_TICKS } from "./time";

const FORMAT = 1;

/** Where each part of the header lies after the format byte, and each mask within a row. */
const At = Object.freeze({ column: 0, row: 1, ticks: 2, mines: 0, opened: 4, marks: 8 });
const HEADER_BYTES = 6;
const ROW_BYTES = 12;

/** All that a save holds. */
export interface Position {
  readonly field: Minefield;
  readonly cursor: number;
  readonly ticks: number;
}

/** How long a save of one size is, with its format byte. */
export function saveLength(size: Size): number {
  return 1 + HEADER_BYTES + ROW_BYTES * size.rows;
}

/**
 * Writes the format, the cursor's column and row, and the clock. Then each row has three 32-bit masks: its mines, its
 * open cells and its marks. A mark on a closed cell is a flag, and one on an open cell puts it in the work list.
 * Numbers are big-endian.
 */
export function writeSave({ field, cursor, ticks }: Position): Uint8Array {
  const { size, mines, opened, flags } = field;
  const waiting = field.waitingCells();
  const view = new DataView(new ArrayBuffer(saveLength(size) - 1));
  view.setUint8(At.column, cursor & COLUMN_MASK);
  view.setUint8(At.row, cursor >> ROW_SHIFT);
  view.setInt32(At.ticks, ticks);
  for (let row = 1, start = HEADER_BYTES; row <= size.rows; row++, start += ROW_BYTES) {
    view.setInt32(start + At.mines, mines[row]);
    view.setInt32(start + At.opened, opened[row]);
    view.setInt32(start + At.marks, flags[row] | waiting[row]);
  }
  return beginSave(FORMAT).bytes(new Uint8Array(view.buffer)).finish();
}

/** Reads a save, or throws `UnusableSave`. */
export function readSave(size: Size, bytes: Uint8Array): Position {
  const body = openSave(bytes, FORMAT, (reader) => reader.bytes(saveLength(size) - 1));
  const view = new DataView(body.buffer, body.byteOffset, body.length);
  const cursorColumn = body[At.column];
  const cursorRow = body[At.row];
  const ticks = view.getInt32(At.ticks);
  const isOnBoard = cursorColumn >= 1 && cursorColumn <= size.columns && cursorRow >= 1 && cursorRow <= size.rows;
  checkSave(isOnBoard && ticks >= 0 && ticks <= MAX_TICKS);
  const field = new Minefield(size);
  const offBoard = ~firstBits(size.columns);
  let hasSafeOpenCell = false;
  for (let row = 1, start = HEADER_BYTES; row <= size.rows; row++, start += ROW_BYTES) {
    const mines = view.getInt32(start + At.mines);
    const opened = view.getInt32(start + At.opened);
    const marks = view.getInt32(start + At.marks);
    checkSave(((mines | opened | marks) & offBoard) === 0);
    if (opened & ~mines) hasSafeOpenCell = true;
    field.restoreRow(row, mines, opened, marks & ~opened, marks & opened);
  }
  checkSave(hasSafeOpenCell && countCells(field.mines) === size.mines);
  return { field, cursor: cellAt(cursorColumn, cursorRow), ticks };
}
