import { Canvas, pixels } from "tools/art/canvas";
import { gradient, noise, speckle } from "tools/art/paints";

/** The buildings, as `[left, width, height]`. */
const FAR_BUILDINGS = [
  [6, 14, 38],
  [30, 10, 30],
  [50, 16, 43],
  [78, 12, 33],
  [98, 11, 39],
];
const NEAR_BUILDINGS = [
  [0, 12, 24],
  [14, 20, 30],
  [37, 17, 20],
  [58, 13, 32],
  [73, 22, 23],
  [97, 23, 27],
];

/** Adds two ranks of buildings along the foot of a sky. The near ones have a few dim windows. */
export function addBuildings(sky: Canvas): Canvas {
  const foot = sky.height;
  for (const [left, width, height] of FAR_BUILDINGS) {
    sky.rect(left, foot - height, width, height, "n").rect(left + 3, foot - height - 3, width - 6, 3, "n");
  }
  for (const [left, width, height] of NEAR_BUILDINGS) {
    sky.rect(left, foot - height, width, height, "k").rect(left + 2, foot - height - 3, 2, 3, "k");
    for (let y = foot - height + 3; y < foot - 12; y += 5) {
      for (let x = left + 2; x < left + width - 2; x += 4) sky.rect(x, y, 2, 2, noise(x, y, 4) < 0.3 ? "u" : "n");
    }
  }
  return sky;
}

export const skyline = addBuildings(new Canvas(88, 52, gradient("nVVR", -2, 32)));

export const craneJib = new Canvas(76, 14)
  .rect(0, 9, 76, 1, "N")
  .rect(0, 13, 76, 1, "N")
  .rect(0, 10, 76, 3, (x, y) => (Math.abs((x % 8) - 4) === y - 9 ? "N" : undefined))
  .polygon(
    [
      [55, 1],
      [52, 9],
      [58, 9],
    ],
    "N",
  )
  .line(55, 1, 16, 9, "N")
  .line(55, 1, 73, 9, "N")
  .rect(66, 9, 9, 5, "N")
  .dot(55, 0, "r");

export const craneMast = new Canvas(7, 53, (x, y) => (x % 6 === 0 || Math.abs((y % 12) - 6) === x ? "N" : "."));

export const moon = new Canvas(21, 21).disc(10, 10, 10, "a").disc(10, 10, 9, "E").disc(15, 7, 9, ".");

export const star = pixels(".N. NEN .N.");

/** An upright of the scaffolding. */
export const scaffold = new Canvas(8, 12, (x, y) => {
  if (x === 0 || x === 6) return "o";
  if (x === 1 || x === 7) return "O";
  return Math.abs(y - 6) === x || Math.abs(y - 6) === x - 1 ? "O" : "d";
});

/** The top of the field, in warning stripes. */
export const topBeam = new Canvas(32, 8, (x, y) => (y === 7 ? "O" : y === 0 ? "o" : (x + y) % 16 < 8 ? "y" : "k"));

export const ground = new Canvas(32, 10, (_, y) => (y === 0 ? "s" : y < 3 ? "U" : "u"))
  .rect(0, 2, 32, 8, speckle("d", 0.1, 1))
  .rect(0, 2, 32, 6, speckle("U", 0.08, 2));

/** The planks of the scoreboard. */
export const planks = new Canvas(16, 16, (x, y) => {
  if (x === 0) return "d";
  return x === 1 || noise(x, y >> 3, 5) < 0.1 ? "U" : "u";
});
