import { highestBit, wrap } from "rifle-range/engine";
import { COLUMN_MASK, cellAt, ROW_SHIFT } from "./cells";
import type { Minefield } from "./minefield";

/** The chosen cell. LEFT and RIGHT move it along its row, or up and down, and it stops only where there is a move. */
export class Cursor {
  cell: number;
  /** Whether it now moves up and down. */
  isVertical = false;
  /** The column that it keeps as close to as it can while it moves up and down. */
  homeColumn: number;

  /** Starts on a cell. */
  constructor(
    private readonly field: Minefield,
    cell: number,
  ) {
    this.cell = cell;
    this.homeColumn = cell & COLUMN_MASK;
  }

  /** Goes straight to a cell. */
  jumpTo(cell: number): void {
    this.cell = cell;
    this.homeColumn = cell & COLUMN_MASK;
  }

  /** Changes between moving along the row and moving up and down. */
  turn(): void {
    this.isVertical = !this.isVertical;
    this.jumpTo(this.cell);
  }

  /** Moves back (-1) or on (1), and wraps round. From a row with no other move in it, it goes to the next row. */
  move(direction: number): void {
    const row = this.cell >> ROW_SHIFT;
    const bit = 1 << (this.cell & COLUMN_MASK);
    const others = this.isVertical ? 0 : this.field.movesInRow(row) & ~bit;
    if (!others) this.changeRow(direction);
    else if (direction < 0) this.jumpTo(cellAt(highestBit(others & (bit - 1) || others), row));
    else {
      const ahead = others & -bit || others;
      this.jumpTo(cellAt(highestBit(ahead & -ahead), row));
    }
  }

  /** Moves up (-1) or down (1) by a button made for that. LEFT and RIGHT are then free to go along the row. */
  moveVertically(direction: number): void {
    this.isVertical = false;
    this.changeRow(direction);
  }

  /** Goes to the next row that has a move, and to the move there that is nearest the home column. */
  private changeRow(direction: number): void {
    const { field, homeColumn } = this;
    let row = this.cell >> ROW_SHIFT;
    for (let rowsLeft = field.size.rows; rowsLeft > 0; rowsLeft--) {
      row = 1 + wrap(row - 1 + direction, field.size.rows);
      const moves = field.movesInRow(row);
      if (!moves) continue;
      const toRight = moves & -(1 << homeColumn);
      const left = highestBit(moves ^ toRight);
      const right = highestBit(toRight & -toRight);
      const isLeftNearer = right < 0 || (left > 0 && homeColumn - left <= right - homeColumn);
      this.cell = cellAt(isLeftNearer ? left : right, row);
      return;
    }
  }
}
