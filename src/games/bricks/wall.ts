import { BRICK_LETTERS, EMPTY, STEEL } from "./brick";
import { BRICK_HEIGHT_SHIFT, BRICK_WIDTH_SHIFT, COLUMNS, FIELD_LEFT, ROWS, WALL_BOTTOM, WALL_TOP } from "./field";

/** In place of a cell, where there is no brick. */
export const NO_CELL = -1;

/** The bricks that are standing. A cell is `row * COLUMNS + column`. */
export class Wall {
  readonly cells = new Uint8Array(COLUMNS * ROWS);
  /** How many bricks are still to be broken. Steel does not count. */
  remaining = 0;

  /** Lays the rows of a plan, in place of whatever stood. */
  lay(rows: readonly string[]): void {
    const cells = this.cells.fill(EMPTY);
    let remaining = 0;
    for (let row = 0; row < rows.length; row++) {
      const letters = rows[row];
      for (let column = 0; column < letters.length; column++) {
        const brick = BRICK_LETTERS.indexOf(letters[column]);
        cells[row * COLUMNS + column] = brick;
        if (brick !== EMPTY && brick !== STEEL) remaining++;
      }
    }
    this.remaining = remaining;
  }

  /** The cell of the brick that covers a pixel of the field, or `NO_CELL`. */
  brickAt(x: number, y: number): number {
    if (y < WALL_TOP || y >= WALL_BOTTOM) return NO_CELL;
    const cell = ((y - WALL_TOP) >> BRICK_HEIGHT_SHIFT) * COLUMNS + ((x - FIELD_LEFT) >> BRICK_WIDTH_SHIFT);
    return this.cells[cell] ? cell : NO_CELL;
  }

  /** Takes a brick that can be broken out of its cell, and returns its kind. */
  remove(cell: number): number {
    const brick = this.cells[cell];
    this.cells[cell] = EMPTY;
    this.remaining--;
    return brick;
  }
}
