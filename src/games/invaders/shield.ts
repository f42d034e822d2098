import { frozen, NO_TILE } from "rifle-range/engine";

/** A shield is made of square cells, two pixels each way: `pixels >> CELL_SHIFT` is cells. */
export const CELL_SHIFT = 1;

/** The letters of a shield's tiles, in the order of their pictures: four edges, four corners, and then brickwork. */
export const TILE_LETTERS = "^<>vr7LJoh|_+";

const PLAN: readonly string[] = frozen([
  "...r^^^^^^^^7...",
  ".r^__+___+___^7.",
  ".<o|hho|hho|hh>.",
  "r__+___+___+___7",
  "<|hho|hho|hho|h>",
  "<+___+vvvv___+_>",
  "<ho|hJ....L|hho>",
  "<__+>......<___>",
  "LvvvJ......LvvvJ",
]);

/** The tile of each cell of a whole shield, row by row. */
export const WHOLE_SHIELD = Uint8Array.from(PLAN.join("").split(""), (letter) =>
  letter === "." ? NO_TILE : TILE_LETTERS.indexOf(letter),
);

export const CELLS_ACROSS = PLAN[0].length;
const CELLS_DOWN = PLAN.length;

export const SHIELD_WIDTH = CELLS_ACROSS << CELL_SHIFT;
export const SHIELD_HEIGHT = CELLS_DOWN << CELL_SHIFT;
export const SHIELD_TOP = 170;
export const SHIELD_BOTTOM = SHIELD_TOP + SHIELD_HEIGHT;

export const SHIELD_COUNT = 4;
export const FIRST_SHIELD_X = 36;
export const SHIELD_PITCH = 72;

/** A crater reaches this many cells from its middle, each way. */
const CRATER_REACH = 2;

/** The ragged holes that a hit can leave, column by column: one bit for each cell, the lowest bit on top. */
export const CRATERS: readonly (readonly number[])[] = frozen([
  [0b00100, 0b01110, 0b11111, 0b01111, 0b00010],
  [0b01000, 0b11110, 0b11111, 0b01110, 0b00101],
  [0b00010, 0b01111, 0b11111, 0b11110, 0b01100],
]);

/** What `strike` answers when nothing is in the way. */
export const MISSED = -1;

/** The first row of cells that reaches down to a row of pixels, or beyond it. */
function firstRow(top: number): number {
  return Math.max(0, (top - SHIELD_TOP) >> CELL_SHIFT);
}

/** The last row of cells that starts above a row of pixels. */
function lastRow(bottom: number): number {
  return Math.min(CELLS_DOWN - 1, (bottom - 1 - SHIELD_TOP) >> CELL_SHIFT);
}

/** One bunker, which shots from either side and passing aliens wear away. */
export class Shield {
  /** What is left of `WHOLE_SHIELD`. */
  readonly cells = new Uint8Array(WHOLE_SHIELD);

  /** Builds it, with its left edge at `x`. */
  constructor(readonly x: number) {}

  /** Makes it whole again. */
  rebuild(): void {
    this.cells.set(WHOLE_SHIELD);
  }

  /** The height at which something that flies along an upright line first meets a cell, or `MISSED`. */
  strike(x: number, top: number, bottom: number, isRising: boolean): number {
    const column = (x - this.x) >> CELL_SHIFT;
    const first = firstRow(top);
    const last = lastRow(bottom);
    for (let row = isRising ? last : first; row >= first && row <= last; row += isRising ? -1 : 1) {
      if (this.cells[row * CELLS_ACROSS + column] !== NO_TILE) return SHIELD_TOP + (row << CELL_SHIFT);
    }
    return MISSED;
  }

  /** Blows one of the `CRATERS` out, round a point. */
  blast(x: number, y: number, crater: readonly number[]): void {
    const left = ((x - this.x) >> CELL_SHIFT) - CRATER_REACH;
    const top = ((y - SHIELD_TOP) >> CELL_SHIFT) - CRATER_REACH;
    const end = Math.min(CELLS_ACROSS, left + crater.length);
    for (let column = Math.max(0, left); column < end; column++) {
      for (let bits = crater[column - left], row = top; bits !== 0 && row < CELLS_DOWN; bits >>= 1, row++) {
        if (bits & 1 && row >= 0) this.cells[row * CELLS_ACROSS + column] = NO_TILE;
      }
    }
  }

  /** Removes every cell that a rectangle touches. */
  erase(left: number, top: number, right: number, bottom: number): void {
    const from = Math.max(0, (left - this.x) >> CELL_SHIFT);
    const to = Math.min(CELLS_ACROSS, ((right - 1 - this.x) >> CELL_SHIFT) + 1);
    for (let row = firstRow(top), last = lastRow(bottom); row <= last; row++) {
      this.cells.fill(NO_TILE, row * CELLS_ACROSS + from, row * CELLS_ACROSS + to);
    }
  }
}
