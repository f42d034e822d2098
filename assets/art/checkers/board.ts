import { Canvas, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { noise, speckle } from "tools/art/paints";

const SQUARE = 26;
const RAIL = 7;

/** Wood whose grain runs across. */
export function grained(width: number, height: number, wood: Ink, grain: Ink, share: number): Canvas {
  return new Canvas(width, height, (x, y) => (noise((x + 5 * y) >> 3, y, 3) < share ? grain : wood));
}

/** A square of baize, sunk between the wooden ones. */
function baize(cloth: Ink, fleck: Ink, shadow: Ink): Canvas {
  return new Canvas(SQUARE, SQUARE, cloth)
    .rect(0, 0, SQUARE, SQUARE, speckle(fleck, 0.03, 4))
    .rect(0, 0, SQUARE, 1, shadow)
    .rect(0, 0, 1, SQUARE, shadow);
}

/** A piece in the middle of a clear square, so that all the pieces can be drawn as one grid. */
export function onSquare(piece: Canvas): Canvas {
  return new Canvas(SQUARE, SQUARE).stampCentred(piece, SQUARE >> 1, SQUARE >> 1);
}

export const squares = {
  light: grained(SQUARE, SQUARE, "s", "S", 0.1)
    .rect(0, SQUARE - 1, SQUARE, 1, "U")
    .rect(SQUARE - 1, 0, 1, SQUARE, "U")
    .rect(0, 0, SQUARE - 1, 1, "S"),
  dark: baize("f", "t", "k"),
  /** Where the last move began and ended. */
  trail: baize("t", "f", "k").frame(2, 2, SQUARE - 3, SQUARE - 3, (x, y) => ((x + y) & 2 ? "T" : undefined)),
  /** Where the shown move begins and ends. */
  lit: baize("g", "G", "g"),
  /** Under a piece that can move. */
  ready: baize("f", "t", "k").rect(1, 1, 24, 24, (x, y) =>
    Math.min(x, SQUARE - 1 - x) + Math.min(y, SQUARE - 1 - y) < 6 ? "l" : undefined,
  ),
};

const arrow = pixels(`
  wwwwwwwww...
  wyyyyyyo....
  wyyyyyo.....
  wyyyyyy.....
  wyyyyyyy....
  wyyyyyyyy...
  wyoyyyyyyy..
  wo..oyyyyyy.
  w....oyyyyyo
  ......oyyyo.
  .......oyo..
  ........o...`)
  .padded()
  .outlined();

/** Up left and down left. The game flips them to point right. */
export const arrows = [arrow, arrow.flipped()];

/** Marks a piece that the shown move would capture. */
export const cross = new Canvas(14, 14).line(2, 2, 11, 11, "y", 3).line(11, 2, 2, 11, "y", 3).outlined();

/** Marks another square that the shown piece could reach. */
export const spot = new Canvas(8, 8).disc(3.5, 3.5, 2.5, "l").outlined();

const rail = grained(52, RAIL, "u", "d", 0.14).rect(0, 0, 52, 1, "d").rect(0, 1, 52, 1, "U").rect(0, 6, 52, 1, "k");
const post = new Canvas(RAIL, 52, (x, y) => rail.get(y, x));

/** The board's frame, with a brass plate for its corners. */
export const frame = {
  rail,
  post,
  corner: new Canvas(RAIL, RAIL, "y").frame(0, 0, RAIL, RAIL, "O").rect(1, 1, 5, 1, "Y").rect(2, 3, 3, 1, "O"),
};

/** One plank of the store's wall. */
export const plank = grained(49, 12, "O", "u", 0.2).rect(0, 0, 49, 1, "U").rect(0, 11, 49, 1, "d");
