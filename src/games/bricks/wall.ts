import { BRICK_LETTERS, CRACKED, EMPTY, STEEL } from "./brick";
import { BRICK_HEIGHT_SHIFT, BRICK_WIDTH_SHIFT, COLUMNS, FIELD_LEFT, ROWS, WALL_BOTTOM, WALL_TOP } from "./layout";

/** In place of a cell, where there is no brick. */
export const NO_CELL = -1;

/** A whole wall, ready to be laid. */
export interface Bricks {
  readonly cells: Uint8Array;
  /** How many of its bricks can be broken. */
  readonly breakable: number;
}

/** The kind of brick that a plan writes as a letter. */
function kindOf(letter: string): number {
  if (letter === ".") return EMPTY;
  if (!BRICK_LETTERS.includes(letter)) throw new Error(`no brick is written "${letter}"`);
  return BRICK_LETTERS.indexOf(letter);
}

/** Reads rows of `BRICK_LETTERS`, from the top. Call it at the top of a module, so that the result is built into flash. */
export function readBricks(rows: readonly string[]): Bricks {
  const cells = new Uint8Array(COLUMNS * ROWS).fill(EMPTY);
  rows.forEach((letters, row) => {
    cells.set(Array.from(letters, kindOf), row * COLUMNS);
  });
  return Object.freeze({ cells, breakable: cells.filter((brick) => brick !== EMPTY && brick !== STEEL).length });
}

/** The bricks that are standing. A cell is `row * COLUMNS + column`. */
export class Wall {
  readonly cells = new Uint8Array(COLUMNS * ROWS);
  /** How many bricks are still to be broken. Steel does not count. */
  remaining = 0;

  /** Lays a wall, in place of whatever stood. */
  lay({ cells, breakable }: Bricks): void {
    this.cells.set(cells);
    this.remaining = breakable;
  }

  /** The cell of the brick that covers a pixel of the field, or `NO_CELL`. */
  brickAt(x: number, y: number): number {
    if (y < WALL_TOP || y >= WALL_BOTTOM) return NO_CELL;
    const cell = ((y - WALL_TOP) >> BRICK_HEIGHT_SHIFT) * COLUMNS + ((x - FIELD_LEFT) >> BRICK_WIDTH_SHIFT);
    return this.cells[cell] === EMPTY ? NO_CELL : cell;
  }

  /** Cracks the concrete in a cell. */
  crack(cell: number): void {
    this.cells[cell] = CRACKED;
  }

  /** Takes a brick that can be broken out of its cell, and returns its kind. */
  remove(cell: number): number {
    const brick = this.cells[cell];
    this.cells[cell] = EMPTY;
    this.remaining--;
    return brick;
  }
}
