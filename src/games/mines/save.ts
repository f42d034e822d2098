import { type ByteReader, checkSave, openSave } from "rifle-range/engine";
import { COLUMN_MASK, cellAt, countCells, firstBits, ROW_SHIFT } from "./cells";
import { Minefield } from "./minefield";
import type { Size } from "./sizes";
import { MAX_TICKS } from "./time";

/** Format 1 gave every mask four bytes. */
const FORMAT = 2;
const WORD_BYTES = 4;

/** The format, the cursor's column and row, and the clock. */
const HEADER_BYTES = 3 + WORD_BYTES;
const MASKS_PER_ROW = 3;

/** All that a save holds. */
export interface Position {
  readonly field: Minefield;
  readonly cursor: number;
  readonly ticks: number;
}

/** The bytes that hold a mask, whose bit 0 is unused. A save is written every few seconds, so each byte is wear. */
function maskBytes(size: Size): number {
  return (size.columns >> 3) + 1;
}

/** How long a save of one size is, with its format byte. */
export function saveLength(size: Size): number {
  return HEADER_BYTES + MASKS_PER_ROW * maskBytes(size) * size.rows;
}

/** Puts a big-endian number into some bytes, and returns where it ends. */
function putNumber(bytes: Uint8Array, start: number, width: number, value: number): number {
  for (let at = start + width - 1, rest = value; at >= start; at--, rest >>= 8) bytes[at] = rest;
  return start + width;
}

/** Reads a big-endian number. */
function readNumber(reader: ByteReader, width: number): number {
  let value = 0;
  for (let left = width; left > 0; left--) value = (value << 8) | reader.byte();
  return value;
}

/**
 * Writes the format, the cursor's column and row, and the clock. Then each row has three masks: its mines, its open
 * cells and its marks. A mark on a closed cell is a flag, and one on an open cell puts it in the work list.
 */
export function writeSave({ field, cursor, ticks }: Position): Uint8Array {
  const { size, mines, opened, flags } = field;
  const waiting = field.waitingCells();
  const width = maskBytes(size);
  const bytes = new Uint8Array(saveLength(size));
  bytes.set([FORMAT, cursor & COLUMN_MASK, cursor >> ROW_SHIFT]);
  let at = putNumber(bytes, HEADER_BYTES - WORD_BYTES, WORD_BYTES, ticks);
  for (let row = 1; row <= size.rows; row++) {
    at = putNumber(bytes, at, width, mines[row]);
    at = putNumber(bytes, at, width, opened[row]);
    at = putNumber(bytes, at, width, flags[row] | waiting[row]);
  }
  return bytes;
}

/** Reads a save, or throws `UnusableSave`. */
export function readSave(size: Size, bytes: Uint8Array): Position {
  return openSave(bytes, FORMAT, (reader, format) =>
    readPosition(reader, size, format > 1 ? maskBytes(size) : WORD_BYTES),
  );
}

/** Reads what follows the format byte, with masks of some width. */
function readPosition(reader: ByteReader, size: Size, width: number): Position {
  const cursorColumn = reader.byte();
  const cursorRow = reader.byte();
  const ticks = readNumber(reader, WORD_BYTES);
  const isOnBoard = cursorColumn >= 1 && cursorColumn <= size.columns && cursorRow >= 1 && cursorRow <= size.rows;
  checkSave(isOnBoard && ticks >= 0 && ticks <= MAX_TICKS);
  const field = new Minefield(size);
  const offBoard = ~firstBits(size.columns);
  let hasSafeOpenCell = false;
  for (let row = 1; row <= size.rows; row++) {
    const mines = readNumber(reader, width);
    const opened = readNumber(reader, width);
    const marks = readNumber(reader, width);
    checkSave(((mines | opened | marks) & offBoard) === 0);
    if (opened & ~mines) hasSafeOpenCell = true;
    field.restoreRow(row, mines, opened, marks & ~opened, marks & opened);
  }
  checkSave(hasSafeOpenCell && countCells(field.mines) === size.mines);
  return { field, cursor: cellAt(cursorColumn, cursorRow), ticks };
}
