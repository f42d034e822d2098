import { Canvas, pixels } from "tools/art/canvas";
import { gradient, noise, speckle } from "tools/art/paints";

/** A strip of sky over far hills, which repeats sideways. */
export const sky = new Canvas(32, 24, gradient("bBBc", -4, 20)).rect(0, 14, 32, 10, (x, y) => {
  const crest = 19 + 2 * Math.sin((x * Math.PI) / 16);
  return y < crest ? undefined : y < crest + 1 ? "T" : "t";
});

/** The rough grass round the board. It is dark, so that the turf stands out. */
export const heath = new Canvas(32, 20, "f")
  .rect(0, 0, 32, 20, speckle("g", 0.012, 3))
  .stamp(pixels("g.g.g .ggg."), 4, 3)
  .stamp(pixels("t.t .t."), 24, 8)
  .stamp(pixels("..g.. g.g.g .ggg."), 15, 15);

const tree = new Canvas(30, 34).rect(13, 22, 5, 10, "u").rect(13, 22, 2, 10, "U").rect(11, 31, 9, 2, "u");
for (const [x, y, radius] of [
  [15, 9, 8],
  [8, 16, 7],
  [21, 16, 7],
  [14, 19, 6],
]) {
  tree.disc(x, y, radius, (column, row) => {
    const light = x - column + (y - row) + 5 * noise(column >> 1, row >> 1, 4);
    return light > 8 ? "l" : light > 1 ? "G" : "g";
  });
}
for (const [x, y] of [
  [9, 18],
  [18, 9],
  [22, 19],
]) {
  tree.rect(x, y, 2, 2, "r").dot(x, y, "p");
}

const sign = new Canvas(26, 26)
  .rect(12, 18, 3, 7, "U")
  .polygon(
    [
      [13, 1],
      [24, 18],
      [2, 18],
    ],
    "r",
  )
  .polygon(
    [
      [13, 5],
      [20, 16],
      [6, 16],
    ],
    "Y",
  )
  .stamp(pixels("kkk kkk kkk .k. .k. ... kkk"), 12, 9);

const molehill = pixels(`
  ........sUU.........
  ......sUUUUUu.......
  ....sUUUsUUuUu......
  ...sUUUUUUUUuuuu....
  ..UUsUUuUUUuuuduu...
  .UUUUUUUUuuuuuuudu..
  UUuUUuuuuuuduuudddd.`);

const daisies = pixels(`
  .w.........p.
  wyw.......pyp
  .w....w....p.
  .G...wyw...G.
  .GG...w...GG.
  .G....G....G.
  .....GG......
  ......G......`);

const toadstools = pixels(`
  ..rrrr.......
  .rwrrrr......
  rrrrwrrR.....
  RRRRRRRR.rrr.
  ...YS...rwrrR
  ...YS.....Y..
  ..YYSS....Y..`);

export const props = {
  tree: tree.outlined(),
  sign: sign.outlined().trimmed(),
  molehill: molehill.padded().outlined(),
  daisies,
  toadstools: toadstools.padded().outlined(),
};
