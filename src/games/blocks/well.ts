import { NO_TILE } from "rifle-range/engine";
import type { Shape } from "./shapes";

export const COLUMNS = 10;
export const VISIBLE_ROWS = 20;

/** Rows above the brim, so that a piece can turn as soon as it enters. Row 0 is the highest of these. */
export const HIDDEN_ROWS = 4;
export const ROWS = HIDDEN_ROWS + VISIBLE_ROWS;

/** What an empty cell holds in place of a kind. */
export const NO_CRATE = NO_TILE;

/** A row's mask has this many bits of wall before column 0: as far as a kick can reach. */
const WALL_BITS = 4;
const FULL_MASK = -1;
const EMPTY_MASK = ~(((1 << COLUMNS) - 1) << WALL_BITS);

/** The well, and the crates that have come to rest in it. */
export class Well {
  /** Each row as bits, walls included, so that one `&` tests a row of a piece. */
  readonly masks: number[] = new Array<number>(ROWS).fill(EMPTY_MASK);
  /** The highest row with a crate in it, or `ROWS`. */
  top = ROWS;
  /** The kind of crate in each cell, a row at a time from the top. */
  readonly cells = new Uint8Array(ROWS * COLUMNS).fill(NO_CRATE);

  /** Whether a shape at a place is inside the well and clear of every crate. */
  fits(shape: Shape, x: number, y: number): boolean {
    const rows = this.masks;
    const masks = shape.masks;
    const first = y + shape.top;
    let index = shape.height;
    if (first < 0 || first + index > ROWS) return false;
    while (index--) if (rows[first + index] & (masks[index] << (x + WALL_BITS))) return false;
    return true;
  }

  /** The `y` at which a shape that fits at a place would come to rest. */
  landing(shape: Shape, x: number, y: number): number {
    // Nothing is in the way above the stack, so the search starts there.
    const justAbove = this.top - shape.top - shape.height;
    let landing = y > justAbove ? y : justAbove;
    while (this.fits(shape, x, landing + 1)) landing++;
    return landing;
  }

  /** Puts one crate in a cell. */
  put(column: number, row: number, kind: number): void {
    this.masks[row] |= 1 << (column + WALL_BITS);
    this.cells[row * COLUMNS + column] = kind;
    if (row < this.top) this.top = row;
  }

  /** Whether a row has no gap. */
  isFull(row: number): boolean {
    return this.masks[row] === FULL_MASK;
  }

  /** Takes a row out, and lowers all those above it by one. */
  remove(row: number): void {
    const { masks, cells } = this;
    const top = this.top++;
    for (let to = row; to > top; to--) masks[to] = masks[to - 1];
    masks[top] = EMPTY_MASK;
    cells.copyWithin((top + 1) * COLUMNS, top * COLUMNS, row * COLUMNS);
    cells.fill(NO_CRATE, top * COLUMNS, (top + 1) * COLUMNS);
  }
}
