import type { Slices } from "rifle-range/engine";
import { Area } from "./area";
import type { Board } from "./board";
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
  /** A pass now would start the count. After playing on, it takes a new pair. */
  awaitsSecondPass = false;
  /** The length of the game when it first went on after a count, or 0 if it never has. */
  resumedAt = 0;

  /** Starts on an empty board, with Black to move. */
  constructor(slices: Slices) {
    this.history = new History(MAX_PLIES, slices);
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

  /** Why the side to move may not play on a point, or null if it may. */
  refusalOf(point: number): Refusal | null {
    return this.history.refusalOf(point, this.turn);
  }

  /** Makes a move for the side to move and returns null, or returns why it is illegal. */
  play(move: number): Refusal | null {
    const refusal = this.history.play(move, this.turn);
    if (refusal) return refusal;
    this.isCounting = this.history.isFull || (move === PASS && this.awaitsSecondPass);
    this.awaitsSecondPass = move === PASS && !this.awaitsSecondPass;
    return null;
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
    const { moves, length } = this.history;
    if (length < this.resumedAt) this.resumedAt = 0;
    this.awaitsSecondPass = false;
    for (let ply = length - 1; ply >= 0 && moves[ply] === PASS; ply--) this.awaitsSecondPass = !this.awaitsSecondPass;
  }

  /** Marks the chain through a stone dead, or alive again. */
  toggleDead(stone: number): void {
    const { board, dead } = this;
    board.trace(stone, board.ownerOf(stone));
    if (dead.has(stone)) dead.drop(board.chain);
    else dead.add(board.chain);
  }

  /** Marks dead just the chains that have a stone in a set. */
  markDead(marks: PointSet): void {
    const { stones, chain } = this.board;
    this.dead.clear();
    for (const side of stones) {
      chain.copy(marks).keep(side).flood(side);
      this.dead.add(chain);
    }
  }

  /** Shares out the board as it is marked now. In play, one side's stones alone do not yet own all of it. */
  measure(): this {
    const { board, area } = this;
    area.measure(board, this.dead);
    if (!this.isCounting && (board.stones[BLACK].first() < 0 || board.stones[WHITE].first() < 0)) {
      for (const points of area.points) points.drop(board.empty);
    }
    return this;
  }

  /** A side's area and komi in half points, as last measured. */
  halvesOf(side: Side): number {
    return 2 * this.area.of(side) + (side === WHITE ? KOMI_HALVES : 0);
  }
}
