import { countBits, highestBit, lowestBit } from "engine/bits";
import { frozen } from "engine/frozen";

/** A shield is made of square cells, two pixels each way: `pixels >> CELL_SHIFT` is cells. */
export const CELL_SHIFT = 1;

/** A whole shield, column by column: one bit for each cell, the lowest bit on top. */
export const WHOLE_SHIELD: readonly number[] = frozen([
  0x1f8, 0x1fe, 0x1fe, 0x1ff, 0x1ff, 0x07f, 0x03f, 0x03f, 0x03f, 0x03f, 0x07f, 0x1ff, 0x1ff, 0x1fe, 0x1fe, 0x1f8,
]);

export const CELLS_ACROSS = WHOLE_SHIELD.length;
const CELLS_DOWN = 9;

export const SHIELD_WIDTH = CELLS_ACROSS << CELL_SHIFT;
export const SHIELD_HEIGHT = CELLS_DOWN << CELL_SHIFT;
export const SHIELD_TOP = 170;
export const SHIELD_BOTTOM = SHIELD_TOP + SHIELD_HEIGHT;

export const SHIELD_COUNT = 4;
export const FIRST_SHIELD_X = 36;
export const SHIELD_PITCH = 72;

/** A crater reaches this many cells from its middle, each way. */
const CRATER_REACH = 2;

/** The ragged holes that a hit can leave, written as a shield is. */
export const CRATERS: readonly (readonly number[])[] = frozen([
  [0b00100, 0b01110, 0b11111, 0b01111, 0b00010],
  [0b01000, 0b11110, 0b11111, 0b01110, 0b00101],
  [0b00010, 0b01111, 0b11111, 0b11110, 0b01100],
]);

/** What `strike` answers when nothing is in the way. */
export const MISSED = -1;

/** The bits of the cells in the rows of pixels from `top` to just above `bottom`. */
function cellsBetween(top: number, bottom: number): number {
  if (bottom <= SHIELD_TOP || top >= SHIELD_BOTTOM) return 0;
  const first = top > SHIELD_TOP ? (top - SHIELD_TOP) >> CELL_SHIFT : 0;
  const last = bottom < SHIELD_BOTTOM ? (bottom - 1 - SHIELD_TOP) >> CELL_SHIFT : CELLS_DOWN - 1;
  return (2 << last) - (1 << first);
}

/** One bunker, which shots from either side and passing aliens wear away. */
export class Shield {
  /** What is left of `WHOLE_SHIELD`. */
  readonly cells = new Uint16Array(WHOLE_SHIELD);
  /** How many of those are gone. */
  cellsLost = 0;

  /** Builds it, with its left edge at `x`. */
  constructor(readonly x: number) {}

  /** Makes it whole again. */
  rebuild(): void {
    this.cells.set(WHOLE_SHIELD);
    this.cellsLost = 0;
  }

  /** The height at which something that flies along an upright line first meets a cell, or `MISSED`. */
  strike(x: number, top: number, bottom: number, isRising: boolean): number {
    const met = this.cells[(x - this.x) >> CELL_SHIFT] & cellsBetween(top, bottom);
    if (met === 0) return MISSED;
    return SHIELD_TOP + ((isRising ? highestBit(met) : lowestBit(met)) << CELL_SHIFT);
  }

  /** Blows one of the `CRATERS` out, round a point. */
  blast(x: number, y: number, crater: readonly number[]): void {
    const left = ((x - this.x) >> CELL_SHIFT) - CRATER_REACH;
    const down = (y - SHIELD_TOP) >> CELL_SHIFT;
    for (let index = 0; index <= 2 * CRATER_REACH; index++) {
      const column = left + index;
      if (column >= 0 && column < CELLS_ACROSS) this.remove(column, (crater[index] << down) >> CRATER_REACH);
    }
  }

  /** Removes every cell that a rectangle touches. */
  erase(left: number, top: number, right: number, bottom: number): void {
    const x = this.x;
    const touched = cellsBetween(top, bottom);
    const last = right < x + SHIELD_WIDTH ? (right - 1 - x) >> CELL_SHIFT : CELLS_ACROSS - 1;
    for (let column = left > x ? (left - x) >> CELL_SHIFT : 0; column <= last; column++) this.remove(column, touched);
  }

  /** Removes whichever of some cells a column still has. */
  private remove(column: number, bits: number): void {
    const lost = this.cells[column] & bits;
    if (lost === 0) return;
    this.cells[column] ^= lost;
    this.cellsLost += countBits(lost);
  }
}
