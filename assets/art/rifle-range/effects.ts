import { Canvas, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { noise } from "tools/art/paints";
import { helmet } from "./figures";

/** Pieces in two inks that fly apart, shrink and drop. */
function shards(light: Ink, dark: Ink): Canvas[] {
  return [7, 11, 14, 15].map((reach, frame) => {
    const burst = new Canvas(2 * reach + 7, 2 * reach + 7);
    const size = [3, 3, 2, 1][frame];
    for (let piece = 0; piece < 8; piece++) {
      const far = reach * (0.65 + 0.35 * noise(piece, 3));
      const x = reach + 2 + far * Math.cos(piece * 0.79 + 0.3);
      const y = reach + 1 + far * Math.sin(piece * 0.79 + 0.3) + frame;
      burst.rect(x, y, size, size + (piece & 1), dark).rect(x, y, Math.max(1, size - 1), size, light);
    }
    return frame === 0 ? burst.disc(reach + 3, reach + 3, 2, "w") : burst;
  });
}

/** A star of some points, between two radii. */
function starShape(size: number, points: number, inner: number, ink: Ink): Canvas {
  const middle = (size - 1) / 2;
  const corners = Array.from({ length: 2 * points }, (_, corner): [number, number] => {
    const radius = corner % 2 ? inner : middle - 1;
    const angle = (corner * Math.PI) / points;
    return [Math.round(middle + radius * Math.sin(angle)), Math.round(middle - radius * Math.cos(angle))];
  });
  return new Canvas(size, size).polygon(corners, ink);
}

const blast = [
  starShape(27, 8, 7, "y").disc(13, 13, 5, "w"),
  starShape(47, 9, 14, "r")
    .stamp(starShape(37, 9, 10, "o"), 5, 5)
    .disc(23, 23, 8, "y")
    .disc(23, 23, 4, "w"),
  starShape(47, 7, 17, "O").disc(23, 23, 16, "o").disc(23, 23, 14, "."),
];

/** The rings of sound round a bell. */
const peal = [12, 17, 21].map((radius) => {
  const rings = new Canvas(2 * radius + 1, 17);
  return rings.disc(radius, 8, radius, "w").disc(radius, 8, radius - 2, ".");
});

/** A knight's helmet, spinning away. */
const lostHelmet = [0, 1, 2, 3].map((frame) =>
  new Canvas(27, 35).stamp(
    helmet
      .padded(3)
      .rotated(-70 * frame)
      .outlined(),
    8 - 3 * frame,
    [3, 0, 1, 6][frame],
  ),
);

/** What flies from a hit. */
export const bursts = {
  spark: [
    starShape(11, 4, 1, "w"),
    starShape(17, 4, 2, "Y").disc(8, 8, 1, "w"),
    starShape(17, 4, 2, "y").disc(8, 8, 4, "."),
  ],
  dust: [2, 4].map((radius) => new Canvas(9, 9).disc(4, 4, radius, "A").disc(4, 4, radius - 2, ".")),
  white: shards("w", "a"),
  green: shards("l", "f"),
  aqua: shards("c", "T"),
  gold: shards("y", "O"),
  pink: shards("p", "P"),
  blast,
  peal,
  lostHelmet,
};

const bigStar = starShape(25, 5, 5.5, "y").cropped(0, 0, 25, 23);
bigStar.rect(13, 0, 12, 23, (x, y) => (bigStar.get(x, y) === "y" && x + y > 28 ? "o" : undefined));
const smallStar = pixels("....y.... ...yyy... ...yYy... yyyyYyyyy .yyYYYyy. ..yyyyy.. ..yyoyy.. .yyo.oyy. .yo...oy.");

/** Stars that are earned, and the places of those that are not. */
export const stars = {
  big: bigStar.padded(0).rect(10, 10, 1, 3, "k").rect(14, 10, 1, 3, "k").outlined(),
  noBig: bigStar.recoloured({ y: "e", o: "e" }).outlined("E"),
  small: smallStar,
  noSmall: smallStar.recoloured({ y: "E", Y: "E", o: "E" }),
};

const smallHeart = pixels(".rr.rr. rprrrrr rrrrrrr rrrrrrR .rrrrR. ..rrR.. ...R...");
const bigHeart = new Canvas(23, 21).disc(5.5, 5.5, 5.5, "r").disc(16.5, 5.5, 5.5, "r");
for (let row = 0; row < 13; row++) bigHeart.rect(row - 1, 8 + row, 25 - 2 * row, 1, "r");
bigHeart.rect(0, 0, 23, 21, (x, y) => (bigHeart.get(x, y) === "r" && x + y > 27 ? "R" : undefined));
bigHeart.rect(3, 3, 3, 2, "p").rect(2, 5, 2, 2, "p");

/** The tries of a run. One that is spent is only an outline, so that colour is not the only cue. */
export const hearts = {
  big: bigHeart.outlined(),
  noBig: bigHeart.recoloured({ r: "n", R: "n", p: "n" }).outlined("E"),
  small: smallHeart,
  noSmall: pixels(".EE.EE. E..E..E E.....E E.....E .E...E. ..E.E.. ...E..."),
};

/** The scoreboard's bullets. */
export const rounds = {
  live: pixels("..h.. .hoO. .hoO. hooOO kkkkk Yyyoo Yyyoo Yyyoo Yyyoo Yyyoo OOOOO Yyyoo"),
  spent: new Canvas(5, 12).rect(0, 10, 5, 2, "e"),
};

/** One bulb of a marquee, which repeats. */
export const bulb = new Canvas(8, 8, "R").disc(3.5, 3.5, 2, "o").disc(3.5, 3.5, 1, "Y");

const cup = new Canvas(45, 46);
for (const x of [7, 37]) cup.disc(x, 11, 6, "o").disc(x, 11, 3, ".");
cup.ellipse(22, 6, 13, 20, (x, y) => (y < 3 ? undefined : x > 28 ? "o" : x === 14 || x === 15 ? "w" : "y"));
cup.rect(8, 1, 29, 3, "Y").rect(20, 26, 5, 8, "o").rect(15, 33, 15, 3, "y").rect(11, 36, 23, 9, "u");

/** The champion's cup. */
export const trophy = cup
  .rect(16, 39, 13, 3, "Y")
  .stamp(smallStar.recoloured({ y: "r", Y: "r", o: "r" }), 18, 9)
  .outlined();

/** The dotted line that shows a beginner where the bullet will go. */
export const sightLine = new Canvas(1, 136, (_, y) => (y % 8 < 2 ? "w" : y % 8 < 4 ? "k" : "."));
