import { Canvas, lettering, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { gradient, noise } from "tools/art/paints";

const WIDTH = 32;
const HEIGHT = 38;

/** Adds a grid of windows, most of them lit. */
function addWindows(block: Canvas, left: number, top: number, columns: number, rows: number, lit: Ink = "y"): Canvas {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const luck = noise(left + column, top + row, columns);
      block.rect(left + 4 * column, top + 4 * row, 2, 2, luck < 0.2 ? "n" : luck < 0.4 ? "Y" : lit);
    }
  }
  return block;
}

/** Adds a building that stands on the ground. `inks` are its wall, its moonlit edge and its windows. */
function addBuilding(block: Canvas, left: number, width: number, height: number, inks: readonly Ink[]): Canvas {
  const top = HEIGHT - height;
  block.rect(left, top, width, height, inks[0]).rect(left, top, 1, height, "k");
  block.rect(left + width - 1, top, 1, height, inks[1]).rect(left, top, width, 1, inks[1]);
  return addWindows(block, left + 2, top + 3, (width - 2) >> 2, (height - 3) >> 2, inks[2]);
}

/** Adds a pointed roof, whose eaves are at row `y`. */
function addRoof(block: Canvas, left: number, width: number, y: number, rise: number, ink: Ink): Canvas {
  const corners = [
    [left, y],
    [left + (width - 1) / 2, y - rise],
    [left + width - 1, y],
  ] as const;
  return block.polygon(corners, ink).rect(left, y, width, 1, "k");
}

const BRICK: readonly Ink[] = ["R", "O", "y"];
const STONE: readonly Ink[] = ["e", "E", "y"];
const GLASS: readonly Ink[] = ["t", "T", "c"];
const SLATE: readonly Ink[] = ["N", "b", "y"];

/** An empty block. */
function plot(): Canvas {
  return new Canvas(WIDTH, HEIGHT);
}

const lighthouse = addRoof(addBuilding(plot(), 17, 14, 12, BRICK), 16, 16, 26, 5, "E")
  .polygon(
    [
      [6, 13],
      [11, 13],
      [13, 37],
      [4, 37],
    ],
    (x, y) => (((y + 2) / 5) & 1 ? (x < 7 ? "R" : "r") : x < 7 ? "a" : "w"),
  )
  .rect(4, 12, 10, 1, "k")
  .rect(6, 7, 6, 5, "y")
  .rect(8, 8, 2, 3, "w")
  .rect(8, 33, 2, 5, "k");
addRoof(lighthouse, 5, 8, 6, 3, "r").line(14, 8, 19, 6, "Y").line(14, 10, 19, 11, "Y").line(1, 9, 3, 9, "Y");

const offices = addBuilding(addBuilding(plot(), 1, 14, 31, GLASS), 16, 15, 22, STONE)
  .rect(7, 1, 1, 6, "a")
  .dot(7, 1, "r")
  .rect(21, 10, 6, 4, "U")
  .rect(21, 14, 1, 2, "k")
  .rect(26, 14, 1, 2, "k");

const clockTower = addBuilding(addBuilding(plot(), 0, 32, 13, BRICK), 11, 11, 16, ["U", "s", "Y"])
  .rect(11, 11, 11, 11, "U")
  .rect(11, 11, 1, 11, "k")
  .rect(21, 11, 1, 11, "s")
  .disc(16, 16, 3, "Y")
  .line(16, 14, 16, 16, "k")
  .line(16, 16, 18, 16, "k");
addRoof(clockTower, 10, 13, 10, 9, "T");

const terrace = addBuilding(addBuilding(plot(), 0, 15, 20, SLATE), 16, 15, 16, ["u", "U", "y"]).rect(26, 14, 2, 6, "R");
addRoof(addRoof(terrace, 0, 15, 18, 6, "O"), 16, 15, 22, 6, "r");

const dome = addBuilding(plot().disc(16, 20, 9, "t").disc(17, 19, 7, "T").disc(19, 16, 1, "c"), 1, 30, 17, STONE)
  .rect(15, 7, 3, 4, "y")
  .rect(16, 4, 1, 3, "Y")
  .rect(2, 23, 28, 15, (x, y) => (y > 35 ? "a" : x % 4 < 2 ? "A" : y > 26 ? "o" : "e"));

const hotel = addBuilding(plot(), 3, 27, 24, BRICK)
  .rect(3, 4, 27, 9, "k")
  .rect(8, 13, 1, 1, "k")
  .rect(24, 13, 1, 1, "k")
  .stampCentred(lettering("HOTEL", "tiny", "p"), 16, 8);

const spire = addBuilding(addBuilding(plot(), 10, 11, 30, SLATE), 7, 19, 23, SLATE).rect(13, 5, 5, 3, "b");
addBuilding(addBuilding(spire.rect(15, 0, 1, 5, "A"), 0, 7, 12, STONE), 25, 7, 15, GLASS);

const fairground = plot().disc(15, 17, 13, "B").disc(15, 17, 12, ".");
for (let spoke = 0; spoke < 8; spoke++) {
  const x = 15 + 13 * Math.sin((spoke * Math.PI) / 4 + 0.39);
  const y = 17 + 13 * Math.cos((spoke * Math.PI) / 4 + 0.39);
  fairground.line(15, 17, x, y, "N").rect(x - 1, y - 1, 3, 3, spoke % 2 === 0 ? "y" : "l");
}
fairground.line(15, 17, 8, 37, "A").line(15, 17, 22, 37, "A").disc(15, 17, 1, "w");
fairground.rect(2, 33, 28, 5, (x, y) => (y > 34 ? (x % 6 < 2 ? "y" : "k") : x % 4 < 2 ? "r" : "w"));

/** Both blocks of the fort. */
const fort = new Canvas(2 * WIDTH, HEIGHT);
for (const [left, width, top] of [
  [2, 60, 29],
  [18, 29, 22],
]) {
  fort.rect(left, top, width, HEIGHT - top, (x, y) => (y % 4 === 0 || (x + (y & 4)) % 8 === 0 ? "e" : "E"));
  fort.rect(left, top, width, 1, "a").rect(left, top, 1, HEIGHT - top, "k");
  for (let x = left; x < left + width - 2; x += 5) fort.rect(x, top - 2, 3, 2, "a");
}
fort.rect(9, 32, 2, 4, "y").rect(53, 32, 2, 4, "y");

/** The city's blocks, from left to right, with nothing behind them. */
export const buildings: readonly Canvas[] = [
  lighthouse,
  offices,
  clockTower,
  terrace,
  fort.cropped(0, 0, WIDTH, HEIGHT),
  fort.cropped(WIDTH, 0, WIDTH, HEIGHT),
  dome,
  hotel,
  spire,
  fairground,
];

/** Broken walls with dark windows. */
export function rubble(kind: number): Canvas {
  return new Canvas(WIDTH, HEIGHT, (x, y) => {
    const isWall = kind === 0 ? (x > 1 && x < 11) || (x > 22 && x < 30) : (x > 3 && x < 9) || (x > 17 && x < 29);
    const top = isWall ? 19 + noise(x >> 1, kind, 4) * 8 : 31 + noise(x >> 1, kind, 5) * 4;
    if (y < top) return ".";
    if (y < top + 1) return "E";
    return isWall && y < 33 && x % 4 > 1 && y % 4 > 1 ? "O" : noise(x, y, kind) < 0.08 ? "e" : "k";
  });
}

/** Flames under a drift of smoke, in one of two shapes. */
function fire(kind: number, shape: number): Canvas {
  const flames = plot();
  for (let puff = 0; puff < 4; puff++) {
    flames.disc(
      14 + puff * 2 + 3 * noise(puff, shape, kind),
      17 - puff * 4 + shape,
      4 - puff * 0.6,
      puff & 1 ? "E" : "e",
    );
  }
  return flames.rect(3, 0, 26, HEIGHT, (x, y) => {
    const tongue = Math.abs(((x + 3 * shape + kind) % 7) - 3);
    const depth = y - (11 + Math.abs(x - 15) * 0.9 + tongue * 2.2 + noise(x >> 2, shape, kind) * 4);
    return depth < 0 ? undefined : depth < 3 ? "r" : depth < 8 ? "o" : depth < 15 ? "y" : "Y";
  });
}

/** Sets something against the glow and the far side of the city. Opaque tiles are the fastest to draw. */
function againstSky(front: Canvas, seed: number): Canvas {
  return new Canvas(WIDTH, HEIGHT, gradient("VvP", 0, 30))
    .rect(0, 0, WIDTH, HEIGHT, (x, y) => (y > 17 + noise(Math.floor(x / 6), seed, 2) * 13 ? "V" : undefined))
    .stamp(front, 0, 0);
}

export const blocks = buildings.map(againstSky);

/** Two kinds of ruin, each with two shapes of flame. */
export const ruins = [0, 1].map((kind) =>
  [0, 1].map((shape) => againstSky(fire(kind, shape).stamp(rubble(kind), 0, 0), kind)),
);

/** The river wall, repeated across. */
export const wall = new Canvas(32, 16, "k").rect(0, 0, 32, 1, "a").rect(0, 1, 32, 1, (x) => (x % 8 === 0 ? "k" : "E"));

/** A word on the wall. */
function caption(text: string): Canvas {
  const letters = lettering(text, "tiny", "a");
  return new Canvas(letters.width, letters.height, "k").stamp(letters, 0, 0);
}

export const captions = { score: caption("SCORE"), city: caption("CITY"), superbombs: caption("SUPER") };

/** A picture on the wall's own colour. */
function token(text: string): Canvas {
  return new Canvas(12, 10, "k").stamp(pixels(text), 1, 0);
}

/** A hit that the city can still take, and one that it has taken. */
export const lifeTokens = [
  token(`
    ....B....
    ...BBB...
    ..BBBBB..
    .BBBBBBB.
    BBBBBBBBB
    .bbbbbbb.
    .byybyyb.
    .byybyyb.
    .bbbbyyb.
    .bbbbyyb.`),
  token(`
    .........
    .........
    .rr...rr.
    ..rr.rr..
    ...rrr...
    ...rrr...
    ..rr.rr..
    .rr...rr.
    ...e.....
    .eeee.ee.`),
];

/** A superbomb in stock, and its empty rack. */
export const superbombTokens = [
  token(`
    ...TTTT...
    .TTTTTwTT.
    .TTTTwwTT.
    TTTTwwTTTt
    TTTwwwwwTt
    TTTTTwwTTt
    TTTTwwTTtt
    .TTTwTTtt.
    .tTTTTttt.
    ...tttt...`),
  token(`
    ...eeee...
    .ee....ee.
    .e......e.
    e........e
    e........e
    e........e
    e........e
    .e......e.
    .ee....ee.
    ...eeee...`),
];
