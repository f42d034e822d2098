import { Area } from "./area";
import type { Board } from "./board";
import type { Effort } from "./effort";
import { History, type Refusal } from "./history";
import { BLACK, PASS, type Side, WHITE } from "./point";
import { PointSet } from "./point-set";

/** The game is counted after this many moves, passes included, so that a save has a known size. */
export const MAX_PLIES = 400;

/** Scores are kept in half points, because of White's 7.5 komi. */
export const KOMI_HALVES = 15;

/** Writes half points as points. */
export function formatHalves(halves: number): string {
  return `${halves >> 1}${halves & 1 ? ".5" : ""}`;
}

/** One game by the rules: turns, passes, undoing, the marking of dead stones and the score. */
export class Match {
  readonly history: History;
  readonly board: Board;
  /** Play has stopped, and dead stones are being marked. */
  isCounting = false;
  /** The stones that are marked dead. */
  readonly dead = new PointSet();
  /** Good after `measure`. */
  readonly area = new Area();
  hasUndone = false;
  /** The length of the game when it first went on after a count, or 0 if it never has. */
  private resumedAt = 0;

  /** Starts on an empty board, with Black to move. */
  constructor(effort: Effort) {
    this.history = new History(MAX_PLIES, effort);
    this.board = this.history.board;
  }

  /** Whose move it is. */
  get turn(): Side {
    return this.history.length & 1 ? WHITE : BLACK;
  }

  /** Whether a count has been turned down. From then on, the computer captures what it believes is dead. */
  get isDisputed(): boolean {
    return this.resumedAt > 0;
  }

  /** Whether the side to move may play on a point. */
  allows(point: number): boolean {
    return this.history.refusalOf(point, this.turn) === null;
  }

  /** Makes a move for the side to move and returns null, or returns why it is illegal. */
  play(move: number): Refusal | null {
    const refusal = this.history.play(move, this.turn);
    if (!refusal) this.isCounting = this.history.isFull || this.endsInTwoPasses();
    return refusal;
  }

  /** Goes back from the count to play, unless the game is as long as it may be. */
  playOn(): void {
    if (this.history.isFull) return;
    this.resumedAt ||= this.history.length;
    this.isCounting = false;
    this.dead.clear();
  }

  /** Takes back one move. */
  undo(): void {
    this.history.undo();
    this.hasUndone = true;
    this.isCounting = false;
    this.dead.clear();
    if (this.history.length < this.resumedAt) this.resumedAt = 0;
  }

  /** Marks the chain through a stone dead, or alive again. */
  toggleDead(stone: number): void {
    const { board, dead } = this;
    board.trace(stone, board.ownerOf(stone));
    if (dead.has(stone)) dead.drop(board.chain);
    else dead.add(board.chain);
  }

  /** Shares out the board as it is marked now. */
  measure(): this {
    this.area.measure(this.board, this.dead);
    return this;
  }

  /** A side's area and komi in half points, as last measured. */
  halvesOf(side: Side): number {
    return 2 * this.area.of(side) + (side === WHITE ? KOMI_HALVES : 0);
  }

  /** Whether the last move completes a pair of passes. After playing on, it takes a new pair. */
  private endsInTwoPasses(): boolean {
    const { moves, length } = this.history;
    let passes = 0;
    while (passes < length && moves[length - 1 - passes] === PASS) passes++;
    return passes > 0 && passes % 2 === 0;
  }
}
