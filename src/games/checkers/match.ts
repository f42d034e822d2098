import { MoveLog } from "./move-log";
import { type Move, OPENING, opponentOf, PIECES_PER_SIDE, Position, type Side } from "./position";

/** A ply is one side's move. The game is drawn at this many, so that a save has a known size. */
export const MAX_PLIES = 400;

/** A ply is one hop, unless it captures more than one piece. */
export const MAX_HOPS = MAX_PLIES + 2 * PIECES_PER_SIDE;

/** Forty moves each with no capture and no man moved are a draw. */
export const MAX_QUIET_PLIES = 80;

/** A position that stands for the third time is a draw. */
export const DRAWING_OCCURRENCES = 3;

/** Why a game is over. Only "no move" has a winner, which is the side that moved last. */
export type EndReason = "no move" | "repetition" | "no progress" | "too long";

/** Each position is kept as three masks. */
const MASKS = 3;

/** A game from its first position to its latest: the rules that need a memory, and undo. */
export class Match {
  position: Position;
  plies = 0;
  ending: EndReason | null = null;
  readonly log = new MoveLog(MAX_HOPS);
  private readonly masks = new Int32Array((MAX_PLIES + 1) * MASKS);
  /** For each position, the plies since a capture or a man's move. */
  private readonly quietCounts = new Uint8Array(MAX_PLIES + 1);

  /** Starts from the opening, or from any position. */
  constructor(start: Position = OPENING) {
    this.position = start;
    this.remember(0);
  }

  /** The side that has won, if one has. */
  get winner(): Side | null {
    return this.ending === "no move" ? opponentOf(this.position.turn) : null;
  }

  /** How many moves the side that started has made. */
  get moves(): number {
    return (this.plies + 1) >> 1;
  }

  /** Whether the last move took a piece. */
  get wasCapture(): boolean {
    const at = this.plies * MASKS + this.position.turn;
    return this.plies > 0 && this.masks[at] !== this.masks[at - MASKS];
  }

  /** How many more plies bring a draw, if none of them captures or moves a man. */
  get pliesToDraw(): number {
    return Math.min(MAX_PLIES - this.plies, MAX_QUIET_PLIES - this.quietCounts[this.plies]);
  }

  /** The mask of the squares that the last move left and reached. */
  get trail(): number {
    if (this.plies === 0) return 0;
    const at = this.plies * MASKS + opponentOf(this.position.turn);
    return this.masks[at] ^ this.masks[at - MASKS];
  }

  /** Makes a legal move, in a game that is not over. */
  play(move: Move): void {
    const before = this.position;
    const after = before.after(move);
    const isKing = (before.kings >> move[0]) & 1;
    const isQuiet = isKing && before.piecesOf(after.turn) === after.piecesOf(after.turn);
    const quietPlies = isQuiet ? this.quietCounts[this.plies] + 1 : 0;
    this.position = after;
    this.plies++;
    this.log.add(move);
    this.remember(quietPlies);
  }

  /** Takes back the last ply. There must be one. */
  undo(): void {
    const masks = this.masks;
    const at = --this.plies * MASKS;
    this.position = new Position(masks[at], masks[at + 1], masks[at + 2], opponentOf(this.position.turn));
    this.log.removeLast();
    this.ending = null;
  }

  /** How often a position has stood so far, with the same side to move. */
  occurrences({ red, white, kings, turn }: Position): number {
    const { masks, plies } = this;
    // Nothing from before a capture or a man's move can come again.
    const earliest = (plies - this.quietCounts[plies]) * MASKS;
    let count = 0;
    for (let at = (turn === this.position.turn ? plies : plies - 1) * MASKS; at >= earliest; at -= 2 * MASKS) {
      if (masks[at] === red && masks[at + 1] === white && masks[at + 2] === kings) count++;
    }
    return count;
  }

  /** Remembers the latest position, and judges it. A win stands even on the ply that would have drawn. */
  private remember(quietPlies: number): void {
    const { position, masks, plies } = this;
    masks[plies * MASKS] = position.red;
    masks[plies * MASKS + 1] = position.white;
    masks[plies * MASKS + 2] = position.kings;
    this.quietCounts[plies] = quietPlies;
    if (position.movers() === 0) this.ending = "no move";
    else if (this.occurrences(position) >= DRAWING_OCCURRENCES) this.ending = "repetition";
    else if (quietPlies >= MAX_QUIET_PLIES) this.ending = "no progress";
    else if (plies >= MAX_PLIES) this.ending = "too long";
  }
}
