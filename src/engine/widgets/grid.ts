import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Surface } from "engine/surface";

const CURSOR_THICKNESS = 2;

/** Where a board of square cells lies on the screen. Columns count from 0 at the left, and rows from 0 at the top. */
export class Grid {
  readonly width: number;
  readonly height: number;

  /** Takes its top left corner, and the side of a cell in pixels. It never changes, so it may be a constant. */
  constructor(
    readonly x: number,
    readonly y: number,
    readonly columns: number,
    readonly rows: number,
    readonly side: number,
  ) {
    this.width = columns * side;
    this.height = rows * side;
    Object.freeze(this);
  }

  /** Whether a point is on any cell. */
  contains(x: number, y: number): boolean {
    return x >= this.x && x < this.x + this.width && y >= this.y && y < this.y + this.height;
  }

  /** The column of a point that it contains. */
  columnAt(x: number): number {
    return divide(x - this.x, this.side);
  }

  /** The row of a point that it contains. */
  rowAt(y: number): number {
    return divide(y - this.y, this.side);
  }

  /** The middle of a column. */
  centreX(column: number): number {
    return this.x + column * this.side + (this.side >> 1);
  }

  /** The middle of a row. */
  centreY(row: number): number {
    return this.y + row * this.side + (this.side >> 1);
  }

  /** Draws a bright square, `size` pixels across, centred on a cell. A dark line round it sets it off from any ground. */
  drawCursor(surface: Surface, colour: number, column: number, row: number, size: number = this.side): void {
    const x = this.centreX(column) - (size >> 1);
    const y = this.centreY(row) - (size >> 1);
    surface.frame(Colour.ink, x - 1, y - 1, size + 2, size + 2);
    surface.frame(colour, x, y, size, size, CURSOR_THICKNESS);
  }
}
