import { countBits, divide, highestBit, type Random, Slices } from "rifle-range/engine";
import {
  type CellSet,
  COLUMN_MASK,
  cellAt,
  countCells,
  emptySet,
  firstBits,
  has,
  NO_CELL,
  near,
  ROW_SHIFT,
  toggle,
  widen,
} from "./cells";
import { type Size, safeCellsOf } from "./sizes";
import { Solver } from "./solver";

/** `progress` runs from 0 to this. */
export const FULL_PROGRESS = 256;

/** Work is counted in thousands of instructions on XS. A slice is about 10 ms, modelled, and may run one step over. */
const SLICE_WORK = 480;
const SCATTER_WORK = 8;
const REPAIR_WORK_PER_ROW = 11;

/**
 * Lays the mines of a board that can be solved without guessing, a slice at a time.
 *
 * It scatters them, and lets the solver play. Wherever that is stuck, a hidden cell beside a number swaps contents
 * with one that no number touches yet. This spoils no earlier deduction, since each depends only on the cells that it
 * proved. Near the end no such cell may be left. A proved cell is then used, and the solver plays the board again.
 */
export class MineLayer {
  /** How far it has got. It never goes back. */
  progress = 0;
  private readonly slices = new Slices(SLICE_WORK);
  private readonly solver: Solver;
  /** The cells that `pick` chooses from. */
  private readonly choices: CellSet;
  private minesToScatter: number;
  /** A proved cell has changed, so this round of the solver proves nothing. */
  private needsAnotherRound = false;
  private progressBeforeRound = 0;

  /** Prepares to fill an empty set with mines, none of them on or beside the first cell. */
  constructor(
    private readonly size: Size,
    private readonly mines: CellSet,
    readonly first: number,
    private readonly random: Random,
  ) {
    this.solver = new Solver(size);
    this.choices = emptySet(size);
    this.minesToScatter = size.mines;
  }

  /** Does one slice of the work. Returns true once the board is ready. */
  step(): boolean {
    const { solver, slices } = this;
    // Every slice is a full one, even after an overrun. The player is waiting, and nothing else moves.
    slices.reset();
    slices.open();
    for (; this.minesToScatter > 0 && slices.hasRoom; slices.spent += SCATTER_WORK) this.scatterOne();
    if (this.minesToScatter > 0) return false;
    while (slices.hasRoom) {
      const thought = solver.step();
      slices.spent += thought || REPAIR_WORK_PER_ROW * this.size.rows;
      if (thought) continue;
      // Once every mine is found, the mine counter shows that any cells still walled in are safe.
      if (solver.hiddenSafe.some(Boolean) && solver.hiddenMines.some(Boolean)) this.repair();
      else if (this.needsAnotherRound) this.startRound();
      else return true;
    }
    // The number of rounds is not known in advance, so each fills two thirds of what is left of the bar.
    const left = FULL_PROGRESS - this.progressBeforeRound;
    const share = divide(2 * left * countCells(solver.opened), 3 * safeCellsOf(this.size));
    this.progress = Math.max(this.progress, this.progressBeforeRound + share);
    return false;
  }

  /** Tries one random cell for a mine. After the last mine, the solver starts. */
  private scatterOne(): void {
    const column = 1 + this.random.below(this.size.columns);
    const row = 1 + this.random.below(this.size.rows);
    if (!(this.vacantColumns(row) & (1 << column))) return;
    this.mines[row] |= 1 << column;
    if (--this.minesToScatter === 0) this.startRound();
  }

  /** Sets the solver to play from the first cell. */
  private startRound(): void {
    this.solver.start(this.mines, this.first);
    this.needsAnotherRound = false;
    this.progressBeforeRound = this.progress;
  }

  /** Moves one mine to or from the place where the solver is stuck. */
  private repair(): void {
    const { mines, solver } = this;
    const { opened, hiddenSafe, hiddenMines } = solver;
    const stuck = this.pick((row) => (hiddenSafe[row] | hiddenMines[row]) & near(opened, row));
    if (!stuck) {
      this.breachWall();
      return;
    }
    const isMine = has(mines, stuck);
    const opposites = isMine ? hiddenSafe : hiddenMines;
    let partner = this.pick((row) => opposites[row] & ~near(opened, row));
    if (!partner) {
      partner = this.pick((row) => (isMine ? this.vacantColumns(row) : mines[row]) & ~opposites[row]);
      if (!partner) return;
      this.needsAnotherRound = true;
    }
    toggle(mines, stuck);
    toggle(mines, partner);
    solver.flip(stuck);
    solver.flip(partner);
  }

  /** Moves one of the mines that wall in all the hidden cells, and starts the solver again. */
  private breachWall(): void {
    const { hiddenSafe, hiddenMines } = this.solver;
    const wall = this.pick((row) => this.mines[row] & ~hiddenMines[row] & near(hiddenSafe, row));
    const from = wall || this.pick((row) => this.mines[row]);
    const to = this.pick((row) => this.vacantColumns(row));
    toggle(this.mines, from);
    toggle(this.mines, to);
    this.startRound();
  }

  /** The columns of a row that may take a mine. */
  private vacantColumns(row: number): number {
    const down = row - (this.first >> ROW_SHIFT);
    const spared = down >= -1 && down <= 1 ? widen(1 << (this.first & COLUMN_MASK)) : 0;
    return firstBits(this.size.columns) & ~(this.mines[row] | spared);
  }

  /** Any one of the cells that a function lists for each row, all being equally likely, or `NO_CELL`. */
  private pick(columnsOf: (row: number) => number): number {
    const choices = this.choices;
    for (let row = this.size.rows; row > 0; row--) choices[row] = columnsOf(row);
    const count = countCells(choices);
    if (count === 0) return NO_CELL;
    let skips = this.random.below(count);
    let row = 1;
    for (let inRow = countBits(choices[row]); skips >= inRow; inRow = countBits(choices[++row])) skips -= inRow;
    let columns = choices[row];
    for (; skips > 0; skips--) columns &= columns - 1;
    return cellAt(highestBit(columns & -columns), row);
  }
}
