import { Canvas, lettering, pixels } from "tools/art/canvas";
import { gradient, noise, speckle } from "tools/art/paints";

const WIDTH = 320;

/** Flat-topped hills along the foot of a picture: `[left, width, height]` for each. */
export function addMesas(sky: Canvas, foot: number, hills: readonly (readonly number[])[]): Canvas {
  for (const [left, width, height] of hills) {
    sky.polygon(
      [
        [left, foot - height],
        [left + width, foot - height],
        [left + width + 1, foot - 4],
        [left + width + 6, foot],
        [left - 6, foot],
        [left - 1, foot - 4],
      ],
      (x) => (x < left + 3 ? "P" : "V"),
    );
  }
  return sky;
}

const title = lettering("RIFLE RANGE", "title", gradient("wYYy", 0, 19))
  .padded()
  .outlined("k");

/** The sunset above the range, with the title and a plate for the score. */
const header = addMesas(new Canvas(WIDTH, 26, gradient("VProy", -2, 28)).disc(52, 22, 9, "Y"), 25, [
  [8, 16, 15],
  [30, 4, 19],
  [68, 12, 8],
  [244, 6, 12],
])
  .stampCentred(title, WIDTH >> 1, 13)
  .rect(259, 1, 60, 24, "d")
  .frame(259, 1, 60, 24, "U")
  .stamp(lettering("SCORE", "tiny", "s"), 278, 4);

export const cactus = pixels(`
  .....Gg.....
  ....GGgf....
  ....GGgf....
  ....GGgf..G.
  .G..GGgf.GGf
  GGf.GGgf.GGf
  GGf.GGgf.GGf
  GGf.GGggGGgf
  GGgGGGgfggf.
  .GggGGgf....
  ....GGgf....
  ....GGgf....
  ....GGgf....
  ...sGGgfUU..
  ..ssUUUUUUU.`);

const rock = pixels(`
  ...SSs....
  .SSssssU..
  SsssssUUU.
  ssssUUUUUU
  .UUUUUUUU.`);

const tuft = pixels(`
  .U..U..
  ..U.U.U
  U.U.UU.
  .UUUU..`);

const skull = pixels(`
  Y.......Y
  YY.YYY.YY
  .YYYYYYY.
  ..YUYUY..
  ...YYY...
  ...YYYs..
  ....Yss..`);

const hayBale = new Canvas(26, 14, (x, y) => (noise(x >> 2, y, 9) < 0.3 ? "s" : y < 4 ? "Y" : "y"))
  .rect(6, 0, 1, 14, "O")
  .rect(19, 0, 1, 14, "O")
  .padded()
  .outlined("u");

/** The bank of earth that stops the bullets. */
const bank = new Canvas(WIDTH, 48, "S");
bank.rect(0, 0, WIDTH, 42, (x, y) => {
  const depth = y + 2 * Math.sin(x / 13) + 2 * Math.sin(x / 37 + 1);
  if (depth < 4) return "V";
  return depth < 15 ? (noise(x, y, 8) < 0.03 ? "U" : "u") : depth < 17 && (x + y) % 2 === 0 ? "u" : "U";
});
bank.rect(0, 18, WIDTH, 21, speckle("u", 0.025, 6)).rect(0, 18, WIDTH, 21, speckle("s", 0.015, 5));
for (let x = 9; x < WIDTH; x += 37) {
  bank.stamp(tuft.recoloured({ U: "g" }), x, 3 + noise(x, 2) * 9);
  bank.stamp(rock.recoloured({ S: "s", s: "u", U: "d" }), x + 14, 16 + noise(x, 3) * 15);
}
// The rail that the targets ride on.
bank.rect(0, 39, WIDTH, 1, "A").rect(0, 40, WIDTH, 2, "E").rect(0, 42, WIDTH, 1, "d");
bank.rect(0, 43, WIDTH, 5, (x, y) => (y < 45 || (x + y) % 2 === 0 ? "s" : undefined));

/** The firing line, and below it the beam that carries the author's name. */
const boards = new Canvas(WIDTH, 30, "d")
  .rect(0, 0, WIDTH, 5, "S")
  .rect(0, 4, WIDTH, 1, "u")
  .rect(0, 20, WIDTH, 1, "k");
boards.rect(0, 6, WIDTH, 14, (x, y) => ((x + (y > 12 ? 20 : 0)) % 40 === 0 || y === 12 ? "u" : "U"));
boards.rect(0, 5, WIDTH, 1, "S").stamp(hayBale, 1, 0).stamp(hayBale, 291, 0);

/** A little of the sand, with a ripple, some grit and one thing on it. It is solid, and so one blit. */
function patch(thing: Canvas, seed: number): Canvas {
  const sand = new Canvas(44, 18, "S").rect(0, 0, 44, 18, speckle("s", 0.02, seed));
  for (let x = 0; x < 44; x++) if (noise(x >> 2, seed) < 0.7) sand.dot(x, 14 + 2 * Math.sin(x / 9 + seed), "s");
  return sand.stamp(thing, 8 + 4 * seed, 4);
}

/** The range, in parts. The sand between them is a plain fill, which takes no flash and is the quickest to draw. */
export const range = {
  horizon: new Canvas(WIDTH, 74).stamp(header, 0, 0).stamp(bank, 0, 26),
  boards,
  bigCactus: cactus.scaled(2),
  cactus,
  patches: [patch(tuft, 1), patch(rock, 2), patch(tuft, 5), patch(skull, 3)],
};
