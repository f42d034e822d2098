import { Canvas, type Paint } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { gradient, noise, speckle } from "tools/art/paints";

const TILE = 16;

/** Puffs that overlap, each `[x, y, radius]`. */
type Puffs = readonly (readonly [x: number, y: number, radius: number])[];

/** Earth with pebbles in it, four tiles wide: a left edge, two middles and a right edge. */
function earth(): Canvas {
  const soil = new Canvas(4 * TILE, TILE, "U").rect(0, 0, 4 * TILE, TILE, speckle("u", 0.04));
  for (let x = 8; x < 60; x += 16) {
    const y = 8 + Math.floor(5 * noise(x));
    soil
      .ellipse(x, y + 1, 2, 1, "u")
      .ellipse(x, y, 2, 1, "s")
      .dot(x - 1, y - 1, "S");
    soil.rect(x + 4 - y, y - 6, 2, 1, "s");
  }
  return soil.rect(0, 0, 1, TILE, "d").rect(1, 0, 1, TILE, "s").rect(60, 0, 3, TILE, "u").rect(63, 0, 1, TILE, "d");
}

/** Lays turf along the top of some earth, with a scalloped edge and round corners. */
function turfed(soil: Canvas): Canvas {
  const { width } = soil;
  for (let x = 0; x < width; x++) {
    const depth = [5, 6, 7, 7, 7, 6, 5, 4][x % 8];
    soil
      .rect(x, 0, 1, depth + 2, "u")
      .rect(x, 0, 1, depth, "g")
      .rect(x, 0, 1, depth - 2, "G");
  }
  soil
    .rect(0, 0, width, 1, "f")
    .rect(0, 1, width, 1, "l")
    .rect(0, 0, 1, 7, "f")
    .rect(width - 1, 0, 1, 7, "f");
  return soil.dot(0, 0, ".").dot(width - 1, 0, ".");
}

/** A ledge that hangs in the air, three tiles wide. */
function ledge(): Canvas {
  const shape = new Canvas(3 * TILE, TILE).rect(1, 0, 46, 9, "U").rect(2, 9, 44, 2, "U").rect(3, 11, 42, 2, "u");
  return turfed(
    shape
      .rect(5, 13, 38, 1, "u")
      .rect(0, 8, 48, 4, shape.over(speckle("s", 0.1)))
      .outlined("d"),
  );
}

/** A wooden crate. */
function crate(): Canvas {
  const box = new Canvas(TILE, TILE, "s").rect(3, 3, 10, 10, "U").line(3, 11, 11, 3, "S", 2);
  return box.frame(2, 2, 12, 12, "u").rect(1, 1, 14, 1, "Y").frame(0, 0, TILE, TILE, "d");
}

/** The surface of a stream, and beside it the water below. */
function water(): Canvas {
  const stream = new Canvas(2 * TILE, TILE).rect(TILE, 0, TILE, TILE, "b");
  for (let x = 0; x < TILE; x++) {
    const top = [2, 2, 3, 4, 4, 4, 3, 2][x % 8];
    stream.rect(x, top, 1, TILE, "b").rect(x, top, 1, 3, "B").dot(x, top, "w");
  }
  return stream.rect(9, 11, 4, 1, "B").rect(19, 4, 4, 1, "B").rect(26, 11, 3, 1, "B");
}

/** A heap of puffs that is lit from the top left. */
function heap(width: number, height: number, puffs: Puffs, [shade, body, light]: readonly Ink[]): Canvas {
  const shape = new Canvas(width, height);
  for (const [x, y, radius] of puffs) {
    shape.disc(x, y, radius, shade).disc(x - 1, y - 1, radius - 1.5, body);
    shape.ellipse(x - radius / 3, y - radius / 2, radius / 3, radius / 5, light);
  }
  return shape;
}

/** A cloud with a flat base. */
function cloud(): Canvas {
  const shape = new Canvas(3 * TILE, TILE).disc(10, 12, 6, "w").disc(22, 9, 8, "w").disc(33, 11, 6, "w");
  shape.ellipse(24, 13, 22, 2, "w");
  return shape.rect(0, 13, 48, 3, shape.over("c")).rect(0, 15, 48, 1, ".");
}

/** A bush with berries, two tiles wide. */
function bush(): Canvas {
  const puffs: Puffs = [
    [16, 9, 8],
    [7, 13, 6],
    [25, 13, 5],
  ];
  const leaves = heap(2 * TILE, TILE, puffs, ["g", "G", "l"]);
  return leaves.dot(18, 8, "r").dot(9, 13, "r").dot(25, 13, "r").dot(14, 12, "r").outlined("f");
}

/** An apple tree, three tiles by four. */
function tree(): Canvas {
  const puffs: Puffs = [
    [24, 14, 12],
    [12, 23, 10],
    [35, 22, 11],
    [17, 32, 8],
    [30, 32, 9],
  ];
  const crown = heap(48, 44, puffs, ["g", "G", "l"]);
  for (const [x, y] of [
    [26, 12],
    [10, 25],
    [38, 21],
    [21, 22],
    [31, 34],
  ])
    crown.disc(x, y, 1, "r").dot(x - 1, y - 1, "p");
  const trunk = new Canvas(48, 64).rect(21, 36, 6, 28, "U").rect(19, 61, 10, 3, "U").rect(25, 36, 2, 28, "u");
  return trunk.rect(21, 40, 6, 5, "u").rect(22, 51, 1, 4, "u").outlined("d").stamp(crown.outlined("f"), 0, 0);
}

/** The fox's cottage, four tiles by four. */
function cottage(): Canvas {
  const shingles: Paint = (x, y) => (y % 5 === 4 || (x + 4 * Math.floor(y / 5)) % 8 === 0 ? "R" : "r");
  const house = new Canvas(64, 64).rect(7, 34, 50, 30, "Y").rect(7, 34, 50, 4, "S").rect(7, 59, 50, 5, "a");
  house.rect(7, 35, 2, 24, "U").rect(55, 35, 2, 24, "U").rect(7, 59, 50, 5, speckle("A", 0.25));
  house.rect(44, 5, 7, 14, "a").rect(43, 4, 9, 3, "A").rect(49, 7, 2, 10, "E");
  house
    .polygon(
      [
        [1, 34],
        [14, 11],
        [49, 11],
        [62, 34],
      ],
      shingles,
    )
    .rect(14, 10, 36, 2, "p");
  house.disc(23, 47, 8, "u").rect(15, 47, 17, 17, "u").disc(23, 47, 6, "t").rect(17, 47, 13, 17, "t");
  house.rect(21, 42, 1, 22, "T").rect(25, 42, 1, 22, "T").rect(27, 53, 2, 2, "y");
  house.rect(38, 41, 13, 11, "u").rect(39, 42, 11, 9, "y").rect(44, 42, 1, 9, "u").rect(39, 46, 11, 1, "u");
  return house
    .rect(37, 53, 15, 3, "U")
    .rect(37, 51, 15, 2, (x, y) => ((x + y) % 3 ? "g" : "p"))
    .outlined("d");
}

/** Flowers, a tuft of grass, a fence and a signpost, a tile each. */
function wayside(): Canvas {
  const plants = new Canvas(4 * TILE, TILE);
  for (const [x, y, petals] of [
    [4, 9, "w"],
    [11, 11, "p"],
  ] as const) {
    plants
      .rect(x, y, 1, 8, "G")
      .dot(x + 1, 14, "G")
      .disc(x, y, 1.5, petals)
      .dot(x, y, "o");
  }
  plants.line(23, 15, 20, 11, "G").line(24, 15, 24, 9, "G").line(25, 15, 28, 11, "G").rect(22, 14, 5, 2, "G");
  plants.rect(32, 8, 16, 2, "s").rect(32, 12, 16, 2, "s");
  for (const x of [34, 42])
    plants
      .rect(x, 5, 3, 11, "Y")
      .rect(x + 2, 5, 1, 11, "S")
      .dot(x + 1, 4, "Y");
  const sign = new Canvas(TILE, TILE).rect(6, 8, 2, 8, "u").polygon(
    [
      [1, 2],
      [11, 2],
      [14, 5],
      [11, 8],
      [1, 8],
    ],
    "S",
  );
  sign.rect(3, 5, 8, 1, "O").line(8, 3, 10, 5, "O").line(8, 7, 10, 5, "O");
  return plants.stamp(sign.outlined("d"), 48, 0);
}

/** The tileset. level.tmx knows each tile by its place here. */
export function tileset(): Canvas {
  const tiles = new Canvas(8 * TILE, 8 * TILE);
  const place = (piece: Canvas, column: number, row: number): Canvas => tiles.stamp(piece, column * TILE, row * TILE);
  place(turfed(earth()), 0, 0);
  place(ledge(), 4, 0);
  place(crate(), 7, 0);
  place(earth(), 0, 1);
  place(water(), 4, 1);
  place(bush(), 6, 1);
  place(wayside(), 0, 2);
  place(cloud(), 4, 2);
  place(tree(), 0, 3);
  place(cottage(), 4, 3);
  return tiles.cropped(0, 0, 8 * TILE, 7 * TILE);
}

/** Far mountains, from the colour of the sky at the top to that of the woods at the bottom. */
export function hills(): Canvas {
  const view = new Canvas(320, 90, gradient("BcY", 0, 84));
  for (const [peakX, peakY] of [
    [128, 34],
    [290, 30],
    [56, 14],
    [212, 20],
  ]) {
    for (let y = peakY; y < view.height; y++) {
      const spread = Math.round(1.1 * (y - peakY) + 2 * Math.sin(y / 3));
      const ridge = peakX + Math.round((y - peakY) / 5 + 2 * Math.sin(y / 2));
      view.rect(peakX - Math.abs(spread), y, 2 * Math.abs(spread) + 1, 1, (x) => {
        const isSnow = y - peakY < 14 + Math.abs((x % 8) - 4);
        if (x < ridge) return isSnow ? "w" : "A";
        return isSnow ? "A" : "a";
      });
    }
  }
  for (let x = 0; x < view.width; x++) view.rect(x, Math.round(66 + 6 * Math.sin(x / 31)), 1, view.height, "T");
  for (let x = 0; x < view.width; x += 9) {
    const top = Math.round(72 + 5 * Math.sin(x / 23 + 2) + 6 * noise(x));
    view.polygon(
      [
        [x, top],
        [x + 8, top + 20],
        [x - 8, top + 20],
      ],
      "t",
    );
  }
  return view.rect(0, 86, view.width, 4, "t");
}

/** The launcher's cover, in which the fox leaps a beetle to reach some coins. */
export function cover(fox: Canvas, beetle: Canvas, coin: Canvas): Canvas {
  const scene = hills().cropped(0, 8, 120, 80).stamp(tree(), 84, 2);
  const ground = turfed(earth()).cropped(TILE, 0, 2 * TILE, TILE);
  for (let x = 0; x < scene.width; x += ground.width) scene.stamp(ground, x, 66);
  return scene.stamp(fox.scaled(2), 6, 8).stamp(beetle.mirrored(), 62, 50).stamp(coin, 56, 12).stamp(coin, 71, 18);
}
