import { frozen, NO_TILE, type Picture } from "rifle-range/engine";
import { ART } from "./art";
import { rowOf } from "./layout";
import { endOf, type Position, RED, WHITE } from "./position";
import { type Rules, shownMove } from "./rules";
import { BOARD_SIZE, COLUMNS, SQUARE_COUNT } from "./squares";

/** The looks of a square, and their places in that list. */
const { light, dark, trail, ready, lit } = ART.squares;
export const SQUARE_TILES: readonly Picture[] = frozen([light, dark, trail, ready, lit]);
const Square = frozen({ light: 0, dark: 1, trail: 2, ready: 3, lit: 4 });

/** Each side's man, and then each side's king. */
export const PIECE_TILES: readonly Picture[] = frozen([...ART.men, ...ART.kings]);

/** Each dark square's place among all 64, in reading order. */
const CELLS: readonly number[] = frozen(COLUMNS.map((column, square) => rowOf(square) * BOARD_SIZE + column));

/** Which of `PIECE_TILES` the piece on a square is. */
export function pieceOn({ red, kings }: Position, square: number): number {
  return ((kings >> square) & 1 ? ART.men.length : 0) + ((red >> square) & 1 ? RED : WHITE);
}

/** The board as two grids of tiles: its squares, and the pieces that stand on them. */
export class Tiles {
  readonly squares = new Uint8Array(BOARD_SIZE * BOARD_SIZE).fill(Square.light);
  readonly pieces = new Uint8Array(BOARD_SIZE * BOARD_SIZE).fill(NO_TILE);

  /** Colours the dark squares: the shown move's ends, the pieces that can move, and the last move's ends. */
  laySquares({ phase, match }: Rules): void {
    const { squares } = this;
    const move = shownMove(phase);
    const ends = move ? (1 << move[0]) | (1 << endOf(move)) : 0;
    const movers = phase.name === "choosing" ? match.position.movers() : 0;
    const lastEnds = phase.name === "moving" ? 0 : match.trail;
    for (let square = 0, bit = 1; square < SQUARE_COUNT; square++, bit <<= 1) {
      if (ends & bit) squares[CELLS[square]] = Square.lit;
      else if (movers & bit) squares[CELLS[square]] = Square.ready;
      else squares[CELLS[square]] = lastEnds & bit ? Square.trail : Square.dark;
    }
  }

  /** Stands the pieces on their squares, but for one that flies and those that it has taken. A loading board is bare. */
  layPieces({ phase, match }: Rules): void {
    if (phase.name === "loading") return;
    const { pieces } = this;
    const flight = phase.name === "moving" ? phase.flight : null;
    const position = flight?.before ?? match.position;
    const standing = (position.red | position.white) & ~(flight ? flight.taken | (1 << flight.move[0]) : 0);
    for (let square = 0; square < SQUARE_COUNT; square++) {
      pieces[CELLS[square]] = (standing >> square) & 1 ? pieceOn(position, square) : NO_TILE;
    }
  }
}
