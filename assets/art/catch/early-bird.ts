import { Canvas, pixels } from "tools/art/canvas";
import { gradient, speckle } from "tools/art/paints";

/** A bluebird leaning back on its heels, with the worm in its beak. */
const setUp = new Canvas(80, 36, gradient("ccYh", 0, 30))
  .disc(9, 30, 9, "y")
  .rect(0, 30, 80, 3, "G")
  .rect(0, 33, 80, 3, "u")
  .rect(0, 33, 80, 2, speckle("g", 0.5))
  .ellipse(71, 30, 5, 1, "d")
  .line(49, 11, 69, 24, "P", 3)
  .line(69, 24, 71, 35, "P", 3)
  .line(49, 10, 69, 23, "p", 2)
  .line(69, 23, 70, 35, "p", 2)
  .stamp(
    new Canvas(60, 34)
      .line(36, 24, 43, 30, "o", 2)
      .line(32, 25, 36, 30, "o", 2)
      .line(44, 30, 47, 27, "o")
      .line(37, 31, 40, 29, "o")
      .line(25, 21, 16, 24, "N", 3)
      .line(25, 19, 15, 18, "b", 3)
      .ellipse(32, 19, 9, 7, "b")
      .ellipse(36, 21, 5, 4, "o")
      .disc(34, 9, 7, "b")
      .line(28, 17, 19, 11, "B", 3)
      .line(28, 19, 21, 16, "B", 2)
      .line(31, 3, 28, 1, "b", 2)
      .stamp(pixels("yyyyy..... yyyyyyyy.. yyyyyyyyyy kkkkkkkpp. oooooooo.."), 40, 7)
      .stamp(pixels("kk... .wkkk wwwww wwwkk wwwkk .www."), 34, 4)
      .outlined(),
    0,
    0,
  )
  .stamp(pixels(".b. bBb bBb .b."), 22, 3);

/** The worm on its way down, ever thicker, and at last a little spiky. */
const middle = new Canvas(16, 68, "u").rect(0, 0, 16, 68, speckle("d", 0.05));
for (let y = 0; y < 68; y++) {
  const centre = 7 + 2 * Math.sin(y / 5.4);
  const half = 1 + y / 24;
  middle.rect(Math.round(centre - half), y, Math.round(2 * half) + 1, 1, y % 5 === 4 ? "P" : "p");
  if (y > 50) middle.rect(Math.round(centre + half) + 1, y, [1, 2, 3, 2, 1, 0][y % 6], 1, "y");
}

const tooth = pixels("www www .w.");

/** The other end of the worm: a dragon, woken, with a bib on and a fork ready. */
const dragon = new Canvas(80, 52)
  .line(70, 0, 72, 14, "p", 8)
  .line(72, 14, 68, 28, "p", 10)
  .ellipse(60, 39, 17, 13, "p")
  .line(42, 9, 50, 1, "Y", 3)
  .line(47, 13, 57, 6, "Y", 3)
  .ellipse(38, 20, 14, 12, "p")
  .ellipse(20, 23, 15, 7, "p")
  .disc(10, 17, 3, "p")
  .ellipse(27, 34, 17, 4, "p")
  .polygon(
    [
      [7, 27],
      [34, 27],
      [44, 22],
      [41, 30],
      [33, 33],
      [12, 32],
    ],
    "k",
  )
  .rect(9, 17, 3, 2, "R")
  .ellipse(34, 16, 5, 4, "y")
  .rect(32, 13, 2, 7, "k")
  .line(27, 14, 40, 9, "R", 2)
  .line(53, 22, 51, 29, "P")
  .polygon(
    [
      [30, 39],
      [50, 34],
      [44, 51],
      [36, 51],
    ],
    (x, y) => (((x >> 1) + (y >> 1)) % 2 === 0 ? "w" : "B"),
  )
  .line(30, 45, 15, 47, "p", 4)
  .line(6, 41, 22, 51, "A", 2)
  .line(2, 36, 8, 40, "A")
  .line(0, 39, 6, 43, "A")
  .line(4, 34, 9, 38, "A")
  .line(9, 38, 6, 43, "A")
  .disc(15, 47, 2, "p")
  .line(66, 38, 58, 46, "P")
  .line(58, 46, 66, 49, "P");
for (const x of [9, 14, 19, 24, 29, 34]) dragon.stamp(tooth, x, 27).stamp(tooth.flipped(), x + 2, 30);
for (const y of [3, 10, 17]) dragon.line(68, y, 75, y, dragon.over("P")).stamp(pixels("y.. yyy yy."), 76, y + 1);

const punchLine = new Canvas(80, 52, "u")
  .ellipse(40, 36, 52, 33, "d")
  .ellipse(40, 38, 49, 32, "n")
  .stamp(dragon.outlined(), 0, 0)
  .stamp(pixels("..y.... .yoy.o. .oYoyo. oyYYyo. .oyYyro ..oyyo. ...oo.."), 5, 7);

export const earlyBird = { setUp, middle, punchLine };
