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

/** The bank of earth that stops the bullets, and the rail that the targets ride on. It repeats across the range. */
const bank = new Canvas(160, 48, "S").rect(0, 0, 160, 42, (x, y) => {
  const turn = (2 * Math.PI * x) / 160;
  const depth = y + 2 * Math.sin(2 * turn) + 2 * Math.sin(turn + 1);
  if (depth < 4) return "V";
  return depth < 15 ? (noise(x, y, 8) < 0.03 ? "U" : "u") : depth < 17 && (x + y) % 2 === 0 ? "u" : "U";
});
bank.rect(0, 18, 160, 21, speckle("u", 0.025, 6)).rect(0, 18, 160, 21, speckle("s", 0.015, 5));
for (let x = 9; x < 140; x += 39) {
  bank.stamp(tuft.recoloured({ U: "g" }), x, 3 + noise(x, 2) * 9);
  bank.stamp(rock.recoloured({ S: "s", s: "u", U: "d" }), x + 14, 16 + noise(x, 3) * 15);
}
bank.rect(0, 39, 160, 1, "A").rect(0, 40, 160, 2, "E").rect(0, 42, 160, 1, "d");
bank.rect(0, 43, 160, 5, (x, y) => (y < 45 || (x + y) % 2 === 0 ? "s" : undefined));

/** The ground, which repeats both ways. It is pale, so that everything on it stands out. */
const sand = new Canvas(124, 61, "S").rect(0, 0, 124, 61, speckle("s", 0.012, 2)).rect(0, 0, 124, 61, (x, y) => {
  const dune = (y + 5 * Math.sin((Math.PI * x) / 62 + (y >> 5) * 2) + 20) % 30;
  return dune < 1 && noise(x >> 3, y >> 3, 1) < 0.55 ? "s" : undefined;
});
sand.stamp(tuft, 37, 14).stamp(tuft, 98, 47);

/** The firing line, and below it the beam that carries the author's name. */
const boards = new Canvas(40, 26, "d").rect(0, 0, 40, 16, (x, y) =>
  y === 1 ? "S" : (x + (y > 8 ? 20 : 0)) % 40 === 0 || y === 0 || y === 8 ? "u" : "U",
);
boards.rect(0, 16, 40, 1, "k");

/** The range, in parts: as one picture it would take nearly three times the flash. */
export const range = {
  header,
  bank,
  sand,
  boards,
  bigCactus: cactus.scaled(2),
  cactus,
  skull,
  rock,
  hayBale,
};
