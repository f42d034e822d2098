import { highestBit, wrap } from "rifle-range/engine";
import type { Match } from "./match";
import { endOf, type Move } from "./position";
import { BOARD_SIZE, COLUMNS, ROWS } from "./squares";

/** What pointing at a square did: chose the shown move, showed a move, or found none. */
export type Pointing = "chosen" | "shown" | "refused";

/** Orders moves as they lie on the screen, from the left, with those of one piece together. */
function leftToRight(a: Move, b: Move): number {
  let at = 0;
  while (at < a.length - 1 && a[at] === b[at]) at++;
  return COLUMNS[a[at]] - COLUMNS[b[at]] || ROWS[a[at]] - ROWS[b[at]];
}

/** A player's cursor over the whole legal moves of a position. One of them is always shown. */
export class Chooser {
  readonly moves: readonly Move[];
  index = 0;

  /** Shows the move that ends nearest to where the last one did, or else to the middle. */
  constructor({ position, trail }: Match) {
    const near = trail & (position.red | position.white);
    this.moves = position.moves().sort(leftToRight);
    const column = near ? COLUMNS[highestBit(near)] : 3;
    const row = near ? ROWS[highestBit(near)] : 3;
    this.showNearest((end) => {
      const across = COLUMNS[end] - column;
      const along = ROWS[end] - row;
      return across * across + along * along;
    });
  }

  /** The move that is shown. */
  get move(): Move {
    return this.moves[this.index];
  }

  /** The mask of the squares on which the shown piece could end. */
  get destinations(): number {
    const { moves } = this;
    const piece = this.move[0];
    let mask = 0;
    for (let index = 0; index < moves.length; index++) if (moves[index][0] === piece) mask |= 1 << endOf(moves[index]);
    return mask;
  }

  /** Shows a later move or an earlier one, wrapping round. */
  turn(by: number): void {
    this.index = wrap(this.index + by, this.moves.length);
  }

  /**
   * Shows a move that ends in the next row up the screen (-1) or down it (1), as near the same column as can be, and
   * wraps round. When every move ends in one row, it goes along that.
   */
  changeRow(direction: number): void {
    const from = endOf(this.move);
    const isLevel = (move: Move): boolean => ROWS[endOf(move)] === ROWS[from];
    if (this.moves.every(isLevel)) this.turn(direction);
    else {
      const rowsBetween = (end: number): number => wrap((ROWS[from] - ROWS[end]) * direction - 1, BOARD_SIZE);
      this.showNearest((end) => rowsBetween(end) * BOARD_SIZE + Math.abs(COLUMNS[end] - COLUMNS[from]));
    }
  }

  /**
   * Answers a pointer on a square. On a piece, it shows that piece's next move. On a square where the shown
   * piece lands, it chooses that move, unless several routes lead there and the shown one does not end there.
   * Where only another piece lands, it shows that move, so that a slip of the finger commits nothing.
   */
  point(square: number): Pointing {
    const shown = this.move;
    const routes = this.moves.filter((move) => move[0] === shown[0] && move.includes(square, 1));
    if (endOf(shown) === square) return "chosen";
    if (this.showNext((move) => move[0] === square)) return "shown";
    if (this.showNext((move) => routes.includes(move))) return routes.length === 1 ? "chosen" : "shown";
    return this.showNext((move) => move.includes(square)) ? "shown" : "refused";
  }

  /** Shows the first of the moves whose end is nearest, by some measure. */
  private showNearest(distanceTo: (end: number) => number): void {
    const distances = this.moves.map((move) => distanceTo(endOf(move)));
    this.index = distances.indexOf(distances.reduce((least, each) => (each < least ? each : least)));
  }

  /** Shows the next move of some kind, which may be the same one again. Returns false if there is none. */
  private showNext(isWanted: (move: Move) => boolean): boolean {
    for (let left = this.moves.length; left > 0; left--) {
      this.turn(1);
      if (isWanted(this.move)) return true;
    }
    return false;
  }
}
