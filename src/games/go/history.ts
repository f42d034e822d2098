import { frozen, type Slices } from "rifle-range/engine";
import { Board } from "./board";
import { Cost } from "./costs";
import { BLACK, isPoint, opponentOf, PASS, type Side, STRIDE, WHITE } from "./point";
import { PointSet } from "./point-set";

/** Why a move is illegal. `ko` repeats the position before this one, and `superko` an earlier one. */
export type Refusal = "occupied" | "suicide" | "ko" | "superko";

/** The steps to a point's neighbours. A move's note has a bit for each way in which it captured. */
const STEPS: readonly number[] = frozen([-STRIDE, -1, 1, STRIDE]);
const WHITE_MOVED = 16;

/** Stirs a word into a hash. */
function stir(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x2c1b3c6d);
  return mixed ^ (mixed >> 15);
}

/** A 32-bit number that equal positions share. */
function hashOf({ stones }: Board): number {
  const black = stones[BLACK];
  const white = stones[WHITE];
  return stir(
    stir(stir(stir(stir(stir(1, black.top), black.middle), black.bottom), white.top), white.middle),
    white.bottom,
  );
}

/**
 * A board and every move that led to it, at six bytes a move. Superko is exact: a hash only says where
 * to look, and the moves are then taken back on a spare board to compare the stones themselves.
 */
export class History {
  readonly board: Board;
  /** How many moves have been made, passes included. */
  length = 0;
  readonly moves: Uint8Array;
  /** How many stones each side has captured. */
  readonly captures = [0, 0];
  /** Every point that has ever been played. A move anywhere else cannot repeat a position. */
  readonly trodden = new PointSet();
  /** The position after the last move that `refusalOf` allowed. */
  private readonly preview: Board;
  private readonly past: Board;
  private readonly notes: Uint8Array;
  /** The hash of the position before each move, and of the present one. */
  private readonly hashes: Int32Array;

  /** Starts from an empty board, with room for some moves. Any hash gives the same rules: a poor one is only slower. */
  constructor(
    capacity: number,
    private readonly slices: Slices,
    private readonly hash: (board: Board) => number = hashOf,
  ) {
    this.board = new Board(slices);
    this.preview = new Board(slices);
    this.past = new Board(slices);
    this.moves = new Uint8Array(capacity);
    this.notes = new Uint8Array(capacity);
    this.hashes = new Int32Array(capacity + 1);
    this.hashes[0] = hash(this.board);
  }

  /** The last move. Before the first, it is a pass. */
  get lastMove(): number {
    return this.length > 0 ? this.moves[this.length - 1] : PASS;
  }

  /** Where the last stone was played, or a pass if none has been. */
  get lastStone(): number {
    let ply = this.length - 1;
    while (ply >= 0 && this.moves[ply] === PASS) ply--;
    return ply < 0 ? PASS : this.moves[ply];
  }

  /** Whether there is no room for another move. */
  get isFull(): boolean {
    return this.length === this.moves.length;
  }

  /** Why a side may not play on a point, or null if it may. */
  refusalOf(point: number, side: Side): Refusal | null {
    const { board, preview, past, hashes, length } = this;
    if (!board.empty.has(point)) return "occupied";
    if (preview.copy(board).play(point, side) === 0) return "suicide";
    const hash = this.hash(preview);
    // The search of the hashes costs about one unit of work for every eight.
    this.slices.spent += Cost.hash + (length >> 3);
    if (hashes.lastIndexOf(hash, length) < 0) return null;
    past.copy(board);
    for (let ply = length - 1, earliest = hashes.indexOf(hash); ply >= earliest; ply--) {
      this.slices.spent += Cost.takeBack;
      this.takeBack(past, ply);
      if (hashes[ply] === hash && past.equals(preview)) return ply === length - 1 ? "ko" : "superko";
    }
    return null;
  }

  /** Makes a move and returns null, or returns why it is illegal. There must be room for it. */
  play(move: number, side: Side): Refusal | null {
    const { board, preview } = this;
    let note = side === WHITE ? WHITE_MOVED : 0;
    if (move === PASS) board.captured.clear();
    else {
      const refusal = this.refusalOf(move, side);
      if (refusal) return refusal;
      const taken = board.copy(preview).captured.copy(preview.captured).count();
      this.captures[side] += taken;
      if (!this.trodden.has(move)) this.trodden.flip(move);
      for (let way = 0; taken > 0 && way < STEPS.length; way++) {
        if (isPoint(move + STEPS[way]) && board.captured.has(move + STEPS[way])) note |= 1 << way;
      }
    }
    this.slices.spent += Cost.hash + Cost.bookkeeping;
    this.moves[this.length] = move;
    this.notes[this.length] = note;
    this.hashes[++this.length] = this.hash(board);
    return null;
  }

  /** Takes back the last move. There must be one. */
  undo(): void {
    const ply = --this.length;
    const side = this.sideAt(ply);
    const victims = this.board.stones[opponentOf(side)];
    const before = victims.count();
    this.takeBack(this.board, ply);
    this.captures[side] -= victims.count() - before;
    this.board.captured.clear();
  }

  /** Who made a move. */
  private sideAt(ply: number): Side {
    return this.notes[ply] & WHITE_MOVED ? WHITE : BLACK;
  }

  /** Turns the position after a move into the position before it. */
  private takeBack(board: Board, ply: number): void {
    const move = this.moves[ply];
    if (move === PASS) return;
    const side = this.sideAt(ply);
    for (let way = 0, ways = this.notes[ply] & ~WHITE_MOVED; ways > 0; way++, ways >>= 1) {
      // One chain may have touched the stone on two sides, and be back already.
      if (ways & 1 && board.empty.has(move + STEPS[way])) board.restore(move + STEPS[way], opponentOf(side));
    }
    board.flip(move, side);
  }
}
