import { countBits, highestBit } from "rifle-range/engine";
import {
  type CellSet,
  COLUMN_MASK,
  cellAt,
  emptySet,
  firstBits,
  has,
  NO_CELL,
  near,
  patchOf,
  ROW_SHIFT,
  toggle,
  widen,
} from "./cells";
import { type Size, safeCellsOf } from "./sizes";
import { layTiles, turfOf } from "./tiles";

/** The rules of the board: its mines, what has been opened, and the flags. */
export class Minefield {
  readonly mines: CellSet;
  readonly opened: CellSet;
  readonly flags: CellSet;
  /** The cells that are neither open nor flagged. */
  readonly covered: CellSet;
  /** What each cell shows, in reading order: its number, or a `Tile`. */
  readonly tiles: Uint8Array;
  /** The mines less the flags, right or wrong. Too many flags make it negative. */
  minesLeft: number;
  safeCellsLeft: number;
  /** A mine that was opened, or `NO_CELL`. */
  blownMine = NO_CELL;
  /** How many cells are in the work list. */
  waitingCount = 0;
  /** The work list: cells that were opened, and have yet to open their neighbours. A cell joins it only once. */
  private readonly workList: Uint16Array;
  private nextWaiting = 0;

  /** Makes a covered board, with its mines still to be laid. */
  constructor(readonly size: Size) {
    this.mines = emptySet(size);
    this.opened = emptySet(size);
    this.flags = emptySet(size);
    this.covered = emptySet(size).fill(firstBits(size.columns), 1, size.rows + 1);
    this.tiles = turfOf(size);
    this.minesLeft = size.mines;
    this.safeCellsLeft = safeCellsOf(size);
    this.workList = new Uint16Array(size.columns * size.rows);
  }

  /** The number that an open cell shows. */
  numberAt(cell: number): number {
    return countBits(patchOf(this.mines, cell));
  }

  /** How many flags touch an open cell. */
  flagsRound(cell: number): number {
    return countBits(patchOf(this.flags, cell));
  }

  /** Whether a cell is an open number with just that many flags round it, and something left there to open. */
  canOpenRound(cell: number): boolean {
    return has(this.opened, cell) && patchOf(this.covered, cell) !== 0 && this.flagsRound(cell) === this.numberAt(cell);
  }

  /** Opens a covered cell, or all round a satisfied number. Returns false if that is not a move. */
  open(cell: number): boolean {
    if (has(this.covered, cell)) this.uncover(cell >> ROW_SHIFT, 1 << (cell & COLUMN_MASK));
    else if (this.canOpenRound(cell)) this.uncoverRound(cell);
    else return false;
    return true;
  }

  /** Plants or lifts a flag. Returns false on an open cell. */
  toggleFlag(cell: number): boolean {
    if (has(this.opened, cell)) return false;
    toggle(this.flags, cell);
    toggle(this.covered, cell);
    this.minesLeft += has(this.flags, cell) ? -1 : 1;
    layTiles(this, cell >> ROW_SHIFT, 1 << (cell & COLUMN_MASK));
    return true;
  }

  /** Takes the oldest cell from the work list, and opens its neighbours if no mine touches it. */
  spread(): void {
    const cell = this.workList[this.nextWaiting++];
    this.waitingCount--;
    if (patchOf(this.mines, cell) === 0) this.uncoverRound(cell);
  }

  /**
   * How many more spreads open the last safe cell, or null if the clearing stops short of that. It changes nothing.
   * It may run through a whole board in one tick, so it is `spread` written out, with none of the bookkeeping.
   */
  spreadsToWin(): number | null {
    const { workList, nextWaiting, mines } = this;
    const covered = this.covered.slice();
    let cellsLeft = this.safeCellsLeft;
    let next = nextWaiting;
    // The work list's unused end holds the cells that would join it.
    for (let end = next + this.waitingCount; next < end && cellsLeft > 0; next++) {
      const row = workList[next] >> ROW_SHIFT;
      const columns = 7 << ((workList[next] & COLUMN_MASK) - 1);
      if ((mines[row - 1] | mines[row] | mines[row + 1]) & columns) continue;
      for (let at = row - 1; at <= row + 1; at++) {
        for (let fresh = covered[at] & columns; fresh; cellsLeft--) {
          const column = highestBit(fresh);
          fresh ^= 1 << column;
          covered[at] ^= 1 << column;
          workList[end++] = (at << ROW_SHIFT) | column;
        }
      }
    }
    return cellsLeft === 0 ? next - nextWaiting : null;
  }

  /** The cells in the work list. */
  waitingCells(): CellSet {
    const waiting = emptySet(this.size);
    for (let index = 0; index < this.waitingCount; index++) toggle(waiting, this.workList[this.nextWaiting + index]);
    return waiting;
  }

  /**
   * Sets one row of a new board. Call it for every row, from the top. `waiting` holds those of the opened columns that
   * are in the work list.
   */
  restoreRow(row: number, mines: number, opened: number, flags: number, waiting: number): void {
    // Opening a mine again is what marks it as blown.
    const reopened = waiting | (opened & mines);
    this.mines[row] = mines;
    this.flags[row] = flags;
    this.opened[row] = opened;
    if (reopened) this.uncover(row, reopened);
    this.covered[row] &= ~(opened | flags);
    this.minesLeft -= countBits(flags);
    this.safeCellsLeft -= countBits(opened & ~reopened);
    // A row's numbers are known once the row below it has its mines.
    if (row > 1) layTiles(this, row - 1, this.opened[row - 1] | this.flags[row - 1]);
    if (row === this.size.rows) layTiles(this, row, opened | flags);
  }

  /** The columns of a row that are worth a move: covered cells, satisfied numbers, and flags that may be wrong. */
  movesInRow(row: number): number {
    const proved = this.finishedNumbers(row - 1) | this.finishedNumbers(row) | this.finishedNumbers(row + 1);
    let moves = this.covered[row] | (this.flags[row] & ~widen(proved));
    for (let numbers = this.opened[row] & near(this.covered, row); numbers; ) {
      const column = highestBit(numbers);
      const cell = cellAt(column, row);
      numbers ^= 1 << column;
      if (this.flagsRound(cell) === this.numberAt(cell)) moves |= 1 << column;
    }
    return moves;
  }

  /**
   * The open cells of a row that have exactly their number of flags round them, and nothing covered.
   * That is so just when no neighbour is covered or wrongly flagged, so the mines tell no more than the screen does.
   */
  private finishedNumbers(row: number): number {
    const { opened, covered, flags, mines } = this;
    if (opened[row] === 0) return 0;
    let unfinished = 0;
    for (let at = row - 1; at <= row + 1; at++) unfinished |= covered[at] | (flags[at] & ~mines[at]);
    return opened[row] & ~widen(unfinished);
  }

  /** Opens the covered neighbours of a cell. */
  private uncoverRound(cell: number): void {
    const row = cell >> ROW_SHIFT;
    const columns = 7 << ((cell & COLUMN_MASK) - 1);
    for (let at = row - 1; at <= row + 1; at++) if (this.covered[at] & columns) this.uncover(at, columns);
  }

  /** Opens those of some columns of a row that are covered, and adds them to the work list. */
  private uncover(row: number, columns: number): void {
    let fresh = this.covered[row] & columns;
    this.covered[row] ^= fresh;
    this.opened[row] |= fresh;
    layTiles(this, row, fresh);
    while (fresh) {
      const column = highestBit(fresh);
      const cell = (row << ROW_SHIFT) | column;
      fresh ^= 1 << column;
      this.workList[this.nextWaiting + this.waitingCount++] = cell;
      if (this.mines[row] & (1 << column)) this.blownMine = cell;
      else this.safeCellsLeft--;
    }
  }
}
