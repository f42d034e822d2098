import type { Slices } from "rifle-range/engine";
import { Board } from "./board";
import { Cost } from "./costs";
import { BLACK, NO_POINT, opponentOf, type Side } from "./point";
import { PointSet } from "./point-set";

/** A chain that is still running after this many ataris is taken to be safe. */
const MAX_RUNGS = 14;

/** Reads whether a chain can be caught by one atari after another. It goes a rung at a time, with no recursion. */
export class Ladder {
  isReading = false;
  /** The answer, once it has stopped reading. */
  isCaught = false;
  private readonly line: Board;
  private stone = NO_POINT;
  private side: Side = BLACK;
  private rungs = 0;
  /** The opening ataris that have not been tried. */
  private readonly openings = new PointSet();
  /** The chasing stones that may be in atari themselves. */
  private readonly chasers = new PointSet();
  private readonly spare = new PointSet();

  /** Reads positions that stand on a board. It changes none of that board's stones. */
  constructor(
    private readonly board: Board,
    private readonly slices: Slices,
  ) {
    this.line = new Board(slices);
  }

  /** Starts on the chain just traced on the board. With one liberty it moves first. With two, its enemy does. */
  begin(stone: number, side: Side, liberties: number): void {
    this.stone = stone;
    this.side = side;
    this.isReading = true;
    this.isCaught = false;
    this.rungs = 0;
    if (liberties === 1) {
      this.openings.clear();
      this.line.copy(this.board);
      this.startChase();
    } else this.openings.copy(this.board.liberties);
  }

  /** Reads one rung. */
  step(): void {
    this.slices.spent += Cost.rung;
    if (this.rungs > 0) {
      this.rungs = this.climb() ? this.rungs - 1 : 0;
      this.isReading = !this.isCaught;
      return;
    }
    const atari = this.openings.take();
    if (atari < 0) this.isReading = false;
    else if (this.line.copy(this.board).play(atari, opponentOf(this.side)) > 0) this.startChase();
  }

  /** Begins to chase the chain, which is in atari. */
  private startChase(): void {
    const { line, side } = this;
    line.trace(this.stone, side);
    this.chasers.around(line.chain, line.stones[opponentOf(side)]);
    this.rungs = MAX_RUNGS;
  }

  /** Plays the chain's escape and the next atari. Returns whether the chase goes on. */
  private climb(): boolean {
    const { line, side, chasers, spare } = this;
    const enemy = opponentOf(side);
    if (line.trace(this.stone, side) > 1) return false;
    const exit = line.liberties.first();
    // Capturing a chaser is an escape. One captured from the exit may be a snapback, so that is played out.
    for (let chaser = chasers.first(); chaser >= 0; chaser = chasers.drop(line.chain).first()) {
      if (line.trace(chaser, enemy) === 1 && !line.liberties.has(exit)) return false;
    }
    const liberties = line.play(exit, side);
    this.isCaught = liberties < 2;
    if (liberties !== 2) return false;
    const one = line.liberties.take();
    const other = line.liberties.take();
    const atari = this.roomAt(one) >= this.roomAt(other) ? one : other;
    if (line.play(atari, enemy) === 0) return false;
    chasers.around(spare.only(exit), line.stones[enemy]).add(spare.only(atari));
    return true;
  }

  /** How open a point is. The chaser blocks the more open way. */
  private roomAt(point: number): number {
    return this.spare.around(this.spare.only(point), this.line.empty).count();
  }
}
