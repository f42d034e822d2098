import { highestBit } from "rifle-range/engine";
import {
  type CellSet,
  COLUMN_MASK,
  cellAt,
  emptySet,
  firstBits,
  has,
  near,
  PATCH_STRIDE,
  patchOf,
  ROW_SHIFT,
  toggle,
  widen,
} from "./cells";
import type { Size } from "./sizes";

/** What each kind of step costs, in thousands of instructions on XS. */
const ROW_WORK = 17;
const GLANCE_WORK = 8;
const CELL_WORK = 20;
const PAIR_WORK = 13;

/**
 * Plays a board by the two deductions that every player learns, to find where a guess would be needed.
 *
 * 1. One number: the mines that it still needs are none, or all, of its hidden neighbours.
 * 2. Two numbers: one needs as many more mines than the other as it has hidden neighbours of its own.
 *    Those are then mines, and the other's own are safe.
 *
 * Each holds exactly when its conclusion is true. So the solver never counts: it looks at the layout,
 * and asks whether the cells concerned are all of one kind, which takes a few operations on whole rows.
 */
export class Solver {
  /** The cells proved safe. */
  readonly opened: CellSet;
  /** The cells not proved yet, by what they really hold. */
  readonly hiddenSafe: CellSet;
  readonly hiddenMines: CellSet;
  /** The cells whose neighbours changed since the second deduction was tried on them. */
  private readonly stale: CellSet;
  /** One bit for each row in which the first deduction, and the second, is worth trying. */
  private rowsForOne = 0;
  private rowsForTwo = 0;
  private readonly allRows: number;

  /** Makes a solver for one size of board. */
  constructor(private readonly size: Size) {
    this.opened = emptySet(size);
    this.hiddenSafe = emptySet(size);
    this.hiddenMines = emptySet(size);
    this.stale = emptySet(size);
    this.allRows = firstBits(size.rows);
  }

  /** Forgets everything, and opens the first cell of a layout. */
  start(mines: CellSet, first: number): void {
    const allColumns = firstBits(this.size.columns);
    for (let row = this.size.rows; row > 0; row--) {
      this.opened[row] = this.stale[row] = 0;
      this.hiddenMines[row] = mines[row];
      this.hiddenSafe[row] = allColumns & ~mines[row];
    }
    this.prove(first >> ROW_SHIFT, 1 << (first & COLUMN_MASK));
  }

  /** Tries one deduction, the simpler first. Returns the work done, which is 0 when nothing is left to try. */
  step(): number {
    if (this.rowsForOne) return this.readRow(highestBit(this.rowsForOne));
    if (!this.rowsForTwo) return 0;
    const row = highestBit(this.rowsForTwo);
    const numbers = this.stale[row] & this.opened[row] & near(this.hiddenMines, row);
    if (numbers) return this.compareWithOthers(highestBit(numbers), row);
    this.stale[row] = 0;
    this.rowsForTwo ^= 1 << row;
    return GLANCE_WORK;
  }

  /** Follows a cell's change from a mine to safe, or back. A cell that was proved stays proved. */
  flip(cell: number): void {
    if (has(this.hiddenSafe, cell) || has(this.hiddenMines, cell)) {
      toggle(this.hiddenSafe, cell);
      toggle(this.hiddenMines, cell);
    } else toggle(this.opened, cell);
    this.noteChange(cell >> ROW_SHIFT, 1 << (cell & COLUMN_MASK));
  }

  /** Makes the first deduction from every number of a row at once. */
  private readRow(row: number): number {
    this.rowsForOne ^= 1 << row;
    const decided = widen(this.opened[row] & (near(this.hiddenSafe, row) ^ near(this.hiddenMines, row)));
    if (!decided) return GLANCE_WORK;
    this.prove(row - 1, decided);
    this.prove(row, decided);
    this.prove(row + 1, decided);
    return ROW_WORK;
  }

  /** Tries the second deduction on one number and each that may share a neighbour with it, until one works. */
  private compareWithOthers(column: number, row: number): number {
    const { opened, hiddenMines, stale } = this;
    const cell = cellAt(column, row);
    const reach = widen(widen(1 << column));
    let work = CELL_WORK;
    for (let at = row > 2 ? row - 2 : 1; at <= row + 2 && at <= this.size.rows; at++) {
      // Stale numbers, this one among them, are left out: each pair is tried when the later of the two has its turn.
      for (let others = opened[at] & reach & ~stale[at] & near(hiddenMines, at); others; work += PAIR_WORK) {
        const otherColumn = highestBit(others);
        const other = cellAt(otherColumn, at);
        others ^= 1 << otherColumn;
        if (other < cell ? this.compare(other, cell) : this.compare(cell, other)) return work + 2 * ROW_WORK;
      }
    }
    stale[row] ^= 1 << column;
    return work;
  }

  /** Makes the second deduction from two numbers, given in reading order. Returns whether it proved anything. */
  private compare(first: number, second: number): boolean {
    const firstRow = first >> ROW_SHIFT;
    const secondRow = second >> ROW_SHIFT;
    const slide = (secondRow - firstRow) * PATCH_STRIDE + (second & COLUMN_MASK) - (first & COLUMN_MASK);
    const firstSafe = patchOf(this.hiddenSafe, first);
    const firstMines = patchOf(this.hiddenMines, first);
    const secondSafe = patchOf(this.hiddenSafe, second) << slide;
    const secondMines = patchOf(this.hiddenMines, second) << slide;
    // The unshared cells that fit "the first's own are mines, and the second's own are safe", and those that do not.
    const fitting = (firstMines & ~secondMines) | (secondSafe & ~firstSafe);
    const opposite = (secondMines & ~firstMines) | (firstSafe & ~secondSafe);
    if ((fitting === 0) === (opposite === 0)) return false;
    const firstColumns = widen(1 << (first & COLUMN_MASK));
    const secondColumns = widen(1 << (second & COLUMN_MASK));
    for (let row = firstRow - 1; row <= secondRow + 1; row++) {
      this.prove(row, (row <= firstRow + 1 ? firstColumns : 0) ^ (row >= secondRow - 1 ? secondColumns : 0));
    }
    return true;
  }

  /** Marks some columns of a row as proved, and opens the safe ones. */
  private prove(row: number, columns: number): void {
    const safe = this.hiddenSafe[row] & columns;
    const mines = this.hiddenMines[row] & columns;
    if (!(safe | mines)) return;
    this.opened[row] |= safe;
    this.hiddenSafe[row] ^= safe;
    this.hiddenMines[row] ^= mines;
    this.noteChange(row, safe | mines);
  }

  /** Makes the numbers round some changed cells worth another look. */
  private noteChange(row: number, columns: number): void {
    const touched = widen(columns);
    const rows = (7 << (row - 1)) & this.allRows;
    const stale = this.stale;
    stale[row - 1] |= touched;
    stale[row] |= touched;
    stale[row + 1] |= touched;
    this.rowsForOne |= rows;
    this.rowsForTwo |= rows;
  }
}
