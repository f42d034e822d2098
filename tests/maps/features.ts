import { deflateSync, gzipSync } from "node:zlib";
import { ACROSS, DIAGONAL, DOWN, layer, objects, png, properties, rgbaAt, tag, tileset, tmx } from "./support";

export const ALL = [1, 2, 3, 4, 5, 6, 7, 8];
export const FLIPS = [0, ACROSS, DOWN, ACROSS + DOWN].flatMap((flips) => [flips, flips + DIAGONAL]);
const SOME = [8, 0, 6, 0, 0, 3, 2 + ACROSS, 1];

const HOLES = png(16, 8, (x, y) => ((x + y) % 3 ? rgbaAt(x, y) : [0, 0, 0, 0]));
const LARGE = { width: 12, height: 10 };
const placed = (...list) => objects(...list.map((attributes, id) => tag("object", { id: id + 1, ...attributes })));

/** Cells as base64, perhaps compressed. */
export function base64(cells, compression) {
  const bytes = Buffer.from(Uint32Array.from(cells).buffer);
  const compress = { zlib: deflateSync, gzip: gzipSync }[compression] ?? Buffer.from;
  return tag("data", { encoding: "base64", compression }, compress(bytes).toString("base64"));
}

/** A small map for each thing that changes how a map looks, with the files that it needs. */
export const FEATURES = {
  CSV: [tmx({}, tileset(), layer(SOME))],
  base64: [tmx({}, tileset(), layer(base64(SOME)))],
  zlib: [tmx({}, tileset(), layer(base64(SOME, "zlib")))],
  gzip: [tmx({}, tileset(), layer(base64(SOME, "gzip")))],
  "cells as elements": [
    tmx({}, tileset(), layer(tag("data", {}, ...SOME.map((gid) => tag("tile", gid ? { gid } : {}))))),
  ],
  flips: [tmx({}, tileset(), layer(FLIPS.map((flips) => flips + 6)))],
  "a margin and spacing": [tmx({}, tileset({ margin: 2, spacing: 1 }), layer(ALL)), { "tiles.png": png(16, 19) }],
  "a transparent colour": [tmx({}, tileset({ trans: "1818c8" }), layer(ALL))],
  "external tilesets": [
    tmx({}, tileset(), tag("tileset", { firstgid: 9, source: "sets/more.tsx" }), layer([1, 9, 10, 8, 16, 0, 2, 12])),
    { "sets/more.tsx": tileset({ firstgid: undefined, source: "../art/holes.png" }), "art/holes.png": HOLES },
  ],
  "a faint layer with holes": [tmx({}, tileset(), layer(ALL), layer(SOME, { opacity: 0.49 })), { "tiles.png": HOLES }],
  "hidden layers": [
    tmx({}, tileset(), layer(SOME), layer(ALL, { visible: 0 }), tag("group", { visible: 0 }, layer(ALL))),
  ],
  "groups with offsets": [
    tmx(
      {},
      tileset(),
      layer(ALL),
      tag("group", { offsetx: 3, opacity: 0.8 }, layer(SOME, { offsetx: 2, offsety: 1, opacity: 0.5 })),
    ),
  ],
  tints: [tmx({}, tileset(), tag("group", { tintcolor: "#ff80c0" }, layer(ALL, { tintcolor: "#a0ff60" })))],
  // Tiled 1.8 gets this wrong if the image has no clear pixel.
  "a faint tint": [tmx({}, tileset(), layer(ALL), layer(SOME, { tintcolor: "#80ff8040" })), { "tiles.png": HOLES }],
  "small tiles with an offset": [
    tmx(
      {},
      tileset({ tilewidth: 3, tileheight: 2 }, tag("tileoffset", { x: 1, y: -1 })),
      layer(FLIPS.map((flips) => flips + 7)),
    ),
  ],
  "oblong cells": [
    tmx({ tileheight: 2 }, tileset({ tileheight: 2 }), layer([1, 16, 3 + DOWN, 4 + ACROSS, 9, 0, 7, 8])),
  ],
  "a collection of images": [
    tmx(
      {},
      tag(
        "tileset",
        { firstgid: 1, name: "things", tilewidth: 4, tileheight: 4, columns: 0 },
        tag("tile", { id: 0 }, tag("image", { source: "a.png" })),
        tag("tile", { id: 5 }, tag("image", { source: "b.png" })),
      ),
      layer([1, 6, 0, 1 + DOWN, 6 + ACROSS, 0, 1, 6]),
    ),
    { "a.png": png(4, 4), "b.png": png(2, 3) },
  ],
  "an image layer": [
    tmx(
      LARGE,
      tag(
        "imagelayer",
        { name: "sky", offsetx: 5, offsety: 3 },
        tag("image", { source: "tiles.png", trans: "1818c8" }),
      ),
    ),
  ],
  "a repeated image": [
    tmx(LARGE, tag("imagelayer", { name: "sky", offsetx: 2, repeatx: 1 }, tag("image", { source: "a.png" }))),
    { "a.png": png(7, 5) },
  ],
  "tile objects": [
    tmx(
      LARGE,
      tileset({ tilewidth: 8 }),
      placed(
        { gid: 2, x: 1, y: 6, width: 8, height: 4 },
        { gid: 3 + ACROSS, x: 12, y: 6 },
        { gid: 1 + DOWN, x: 22, y: 12, width: 16, height: 12 },
        { gid: 4, x: 4, y: 20, width: 8, height: 4, rotation: 90 },
        { gid: 4, x: 30, y: 30, width: 8, height: 4, rotation: 180 },
      ),
    ),
  ],
  "aligned objects": [
    tmx(
      LARGE,
      tileset({ objectalignment: "center" }, tag("tileoffset", { x: 1, y: 2 })),
      placed({ gid: 2, x: 9, y: 9, width: 8, height: 8 }),
    ),
  ],
  templates: [
    tmx(
      LARGE,
      placed(
        { template: "kinds/coin.tx", x: 8, y: 12 },
        { template: "kinds/coin.tx", x: 20, y: 12, width: 8, height: 8 },
      ),
    ),
    {
      "tiles.tsx": tileset({ firstgid: undefined }),
      "kinds/coin.tx": tag(
        "template",
        {},
        tag("tileset", { firstgid: 1, source: "../tiles.tsx" }),
        tag("object", { type: "coin", gid: 3, width: 4, height: 4 }, properties(["worth", 5, "int"])),
      ),
    },
  ],
};
