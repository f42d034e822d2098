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

/** The ground, from the targets' backstop down to the firing line. It is pale, so that everything on it stands out. */
const range = new Canvas(WIDTH, 186, "S").rect(0, 46, WIDTH, 140, speckle("s", 0.012, 2));
range.rect(0, 46, WIDTH, 120, (x, y) => {
  const dune = (y + 5 * Math.sin(x / 31 + (y >> 5) * 2) + 320) % 27;
  return dune < 1 && noise(x >> 3, y >> 3, 1) < 0.55 ? "s" : undefined;
});
// The bank of earth that stops the bullets.
range.rect(0, 0, WIDTH, 42, (x, y) => {
  const depth = y + 2 * Math.sin(x / 13) + 2 * Math.sin(x / 37 + 1);
  if (depth < 4) return "V";
  return depth < 15 ? (noise(x, y, 8) < 0.03 ? "U" : "u") : depth < 17 && (x + y) % 2 === 0 ? "u" : "U";
});
range.rect(0, 18, WIDTH, 21, speckle("u", 0.025, 6)).rect(0, 18, WIDTH, 21, speckle("s", 0.015, 5));
for (let x = 9; x < WIDTH; x += 37) {
  range.stamp(tuft.recoloured({ U: "g" }), x, 3 + noise(x, 2) * 9);
  range.stamp(rock.recoloured({ S: "s", s: "u", U: "d" }), x + 14, 16 + noise(x, 3) * 15);
}
// The rail that the targets ride on.
range.rect(0, 39, WIDTH, 1, "A").rect(0, 40, WIDTH, 2, "E").rect(0, 42, WIDTH, 1, "d");
range.rect(0, 43, WIDTH, 5, (x, y) => (y < 45 || (x + y) % 2 === 0 ? "s" : undefined));
for (let index = 0; index < 22; index++) {
  range.stamp(index % 3 === 0 ? rock : tuft, (index * 97 + noise(index) * 30) % 310, 54 + noise(index, 1) * 104);
}
range.stamp(cactus.scaled(2), 4, 52).stamp(cactus.mirrored(), 296, 60).stamp(cactus, 282, 122).stamp(skull, 44, 132);
range.rect(0, 171, WIDTH, 15, (x, y) =>
  y === 171 ? "S" : (x + (y > 178 ? 20 : 0)) % 40 === 0 || y === 178 ? "u" : "U",
);
range.rect(0, 170, WIDTH, 1, "u").stamp(hayBale, 1, 166).stamp(hayBale, 291, 166).stamp(hayBale, 294, 154);

/** The whole scene as one picture, which is one blit. The beam along its foot carries the author's name. */
export const backdrop = new Canvas(WIDTH, 222, "d").stamp(header, 0, 0).stamp(range, 0, 26).rect(0, 212, WIDTH, 1, "k");
