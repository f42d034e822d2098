import { CELL } from "games/go/layout";
import { Canvas, pixels } from "tools/art/canvas";
import { noise } from "tools/art/paints";

export const MIDDLE = CELL >> 1;

/** A picture in the middle of a point's square. */
export function tile(picture: Canvas): Canvas {
  return new Canvas(CELL, CELL).stampCentred(picture, MIDDLE, MIDDLE);
}

/** Two squares of the grid, in wood with a faint upright grain. */
export const squares = new Canvas(2 * CELL, CELL, (x, y) => {
  if (y === 0 || x % CELL === 0) return "u";
  return [5, 15, 30, 37].includes(x) && (y + Math.floor(noise(x) * CELL)) % CELL < 11 && y % 2 === 0 ? "S" : "s";
});

export const star = tile(new Canvas(5, 5).disc(2, 2, 2, "u"));

export const barred = tile(
  pixels(`
  rrsssrr
  rrrsrrr
  srrrrrs
  ssrrrss
  srrrrrs
  rrrsrrr
  rrsssrr`),
);

export const lastMove = pixels(`
  .rrr.
  rpprr
  rprrr
  rrrrr
  .rrr.`);

const bracket = pixels(`
  rrrrrrr
  rrrrrrr
  rrYYYY
  rrY
  rrY
  rrY
  rr`);

export const brackets = new Canvas(23, 23)
  .stamp(bracket, 0, 0)
  .stamp(bracket.mirrored(), 16, 0)
  .stamp(bracket.flipped(), 0, 16)
  .stamp(bracket.flipped().mirrored(), 16, 16);

export const turnMark = pixels(`
  y
  yy
  yyy
  yyyy
  yyyyy
  yyyy
  yyy
  yy
  y`);

export const rowArrow = turnMark.mirrored().recoloured({ y: "r" });
