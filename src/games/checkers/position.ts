import { countBits, highestBit } from "rifle-range/engine";
import {
  CROWNING_ROWS,
  EVERY_SQUARE,
  jumpedBy,
  jumpers,
  ONE_AWAY,
  region,
  STRIDES,
  steppers,
  TWO_AWAY,
} from "./squares";

/** Red moves first, and up the board. Checkers notation calls it Black. */
export const RED = 0;
export const WHITE = 1;
export type Side = typeof RED | typeof WHITE;

export const PIECES_PER_SIDE = 12;

/** A whole move: the square that the piece leaves, and then every square that it lands on. */
export type Move = readonly number[];

/** The other side. */
export function opponentOf(side: Side): Side {
  return side === RED ? WHITE : RED;
}

/** The square on which a move ends. */
export function endOf(move: Move): number {
  return move[move.length - 1];
}

/** The mask of the pieces that a move captures. */
export function capturesOf(move: Move): number {
  let captured = 0;
  for (let hop = move.length - 1; hop > 0; hop--) captured |= jumpedBy(move[hop - 1], move[hop]);
  return captured;
}

/** Where the pieces stand and whose turn it is, with the American rules of movement. It never changes. */
export class Position {
  /** Takes the masks of Red's pieces, of White's, and of the kings among them. */
  constructor(
    readonly red: number,
    readonly white: number,
    readonly kings: number,
    readonly turn: Side,
  ) {}

  /** The mask of one side's pieces. */
  piecesOf(side: Side): number {
    return side === RED ? this.red : this.white;
  }

  /** How many of the other side's twelve pieces a side has taken. */
  takenBy(side: Side): number {
    return PIECES_PER_SIDE - countBits(this.piecesOf(opponentOf(side)));
  }

  /** The pieces that can capture now. If there are any, one of them must. */
  jumpers(): number {
    const { red, white, kings } = this;
    const empty = ~(red | white);
    return this.turn === RED ? jumpers(red, red & kings, white, empty) : jumpers(white & kings, white, red, empty);
  }

  /** The pieces that have a legal move. With none, the side to move has lost. */
  movers(): number {
    const { red, white, kings } = this;
    const empty = ~(red | white);
    return (
      this.jumpers() || (this.turn === RED ? steppers(red, red & kings, empty) : steppers(white & kings, white, empty))
    );
  }

  /** Every legal move, or only those of the pieces in a mask. */
  moves(among: number = EVERY_SQUARE): Move[] {
    const moves: Move[] = [];
    const mustJump = this.jumpers() !== 0;
    for (let waiting = this.movers() & among; waiting !== 0; ) {
      const square = highestBit(waiting);
      waiting ^= 1 << square;
      const isKing = (this.kings >> square) & 1;
      const first = isKing || this.turn === RED ? 0 : 2;
      const last = isKing || this.turn === WHITE ? 3 : 1;
      if (mustJump) this.addJumps(moves, square, first, last);
      else this.addSteps(moves, square, first, last);
    }
    return moves;
  }

  /** The position after a legal move. */
  after(move: Move): Position {
    const from = 1 << move[0];
    const to = 1 << endOf(move);
    const spared = ~capturesOf(move);
    const kings = (this.kings & from ? (this.kings ^ from) | to : this.kings | (to & CROWNING_ROWS)) & spared;
    if (this.turn === RED) return new Position((this.red ^ from) | to, this.white & spared, kings, WHITE);
    return new Position(this.red & spared, (this.white ^ from) | to, kings, RED);
  }

  /** Adds a piece's plain steps, in a range of directions. */
  private addSteps(moves: Move[], square: number, first: number, last: number): void {
    const empty = ~(this.red | this.white);
    for (let direction = first; direction <= last; direction++) {
      if (ONE_AWAY[square * 4 + direction] & empty) moves.push([square, (square + STRIDES[direction]) & 31]);
    }
  }

  /**
   * Adds every way for a piece to jump until it can jump no more. A man keeps its own directions
   * throughout, so reaching the far row ends its move.
   */
  private addJumps(moves: Move[], square: number, first: number, last: number): void {
    // A king may come round to the square that it left.
    const empty = ~(this.red | this.white) | (1 << square);
    const unfinished: Move[] = [[square]];
    for (let route = unfinished.pop(); route; route = unfinished.pop()) {
      const at = endOf(route);
      const foes = this.piecesOf(opponentOf(this.turn)) & ~capturesOf(route);
      let isFinished = true;
      for (let direction = first; direction <= last; direction++) {
        if (!(ONE_AWAY[at * 4 + direction] & foes && TWO_AWAY[at * 4 + direction] & empty)) continue;
        unfinished.push(route.concat((at + 2 * STRIDES[direction]) & 31));
        isFinished = false;
      }
      if (isFinished) moves.push(route);
    }
  }
}

/** The board before the first move. */
export const OPENING: Position = new Position(region(0, 0, 7, 2), region(0, 5, 7, 7), 0, RED);
Object.freeze(OPENING);
