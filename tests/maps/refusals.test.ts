import { deflateSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { ALL } from "./features";
import { layer, load, objects, png, properties, tag, tileset, tmj, tmx } from "./support";

const plain = (attributes, set = tileset()) => tmx(attributes, set, layer(ALL));
const withData = (attributes, text) => tmx({}, tileset(), layer(tag("data", attributes, text)));
const nested = (depth) => tmx({}, "<group>".repeat(depth), "</group>".repeat(depth));
const counting = (count) => Array.from({ length: count }, (_, at) => at + 1);
const huge = (gid) => tag("object", { gid, width: 320, height: 240 });
const distinct = (width, height) => png(width, height, (x, y) => [8 * (x % 32), 4 * (y % 64), 8 * (x >> 5), 255]);

describe("a map is refused with the reason", () => {
  it.each([
    [plain({ orientation: "isometric" }), 'it is "isometric"'],
    [plain({ infinite: 1 }), 'turn "Infinite" off'],
    [plain({ width: 5 }), 'the layer "ground": it has 8 cells, and the map has 10'],
    [plain({ width: "wide" }), 'width must be a whole number from 1 to 4096 (found "wide")'],
    [plain({ tilewidth: 2 }), 'tile 0 of the tileset "tiles" is 4x4 pixels, and a cell is 2x4'],
    [plain({ tilewidth: 8 }, tileset({ tilerendersize: "grid" })), "Tile Render Size"],
    [plain({}, tileset({}, tag("tileoffset", { y: 1 }))), "Drawing Offset"],
    [plain({}, tileset({}, tag("tile", { id: 2 }, tag("animation", {}, tag("frame"))))), "it is animated"],
    [plain({}, tileset({ margin: 1 })), 'tile 3 of the tileset "tiles": it lies outside "tiles.png"'],
    [plain({}, tileset({ firstgid: 2 })), "no tileset has the tile 1"],
    [plain({}, tileset({ source: "gone.png" })), /There is no file .*gone\.png\.$/],
    [plain({}, tileset({ source: "level.tmx" })), "is not a PNG file"],
    [plain({}, tag("tileset", { firstgid: 1, source: "level.tmx" })), 'it holds a "map", and not a tileset'],
    [withData({ encoding: "base64", compression: "zstd" }, "AAAA"), 'set "Tile Layer Format" to CSV'],
    [withData({ encoding: "base64", compression: "zlib" }, "AAAA"), "its cells are damaged"],
    [withData({ encoding: "csv" }, "1,2,3,,5,6,7,8"), "its cell 3 is not the number of a tile"],
    [tmj({}, { parallaxx: 0.5 }), "parallax factor"],
    [tmj({}, { mode: "multiply" }), "blend mode"],
    [tmj({ properties: { old: 1 } }), "since version 1.2"],
    [
      tmj({ properties: [{ name: "lives", type: "int", value: "many" }] }),
      'the property "lives": value must be a number',
    ],
    [plain({}).slice(0, -20), /it is not XML.*line \d+/],
    [tmj().slice(0, -20), "it is not JSON"],
  ])("(%#)", (text, reason) => {
    expect(() => load(text)).toThrow(reason);
  });
});

describe("a map is refused beyond the limit of its", () => {
  const bomb = () => deflateSync(Buffer.alloc(1 << 24), { level: 1 }).toString("base64");
  const entities = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map name="&b;"/>';
  it.each([
    ["file", () => [plain({}) + " ".repeat(4 << 20)], "the limit is 4 MB"],
    ["layer", () => [plain({ width: 1024, height: 513 })], "524,288 cells in a layer"],
    ["cells", () => [tmx({ width: 512, height: 512 }, layer(ALL).repeat(5))], "1,048,576 cells"],
    ["layers", () => [tmx({}, layer(ALL).repeat(65))], "64 layers"],
    ["groups", () => [nested(17)], "16 groups"],
    ["nesting", () => [nested(20_000)], "nested too deeply"],
    ["objects", () => [tmx({}, objects("<object/>".repeat(1001)))], "1,000 objects"],
    ["objects' size", () => [tmx({}, tileset(), objects('<object gid="1" width="900000"/>'))], "the most is 320x240"],
    [
      "inflated cells",
      () => [withData({ encoding: "base64", compression: "zlib" }, bomb())],
      "more cells than the map",
    ],
    ["points", () => [tmx({}, objects(`<object><polygon points="${"0,0 ".repeat(257)}"/></object>`))], "256 points"],
    ["properties", () => [tmx({}, properties(["story", "x".repeat(8000)]))], "8,000 characters"],
    ["kept pixels", () => [tmx({}, tileset(), objects(...counting(8).map(huge)))], "524,288 pixels"],
    ["entities", () => [entities], "it is not XML"],
    [
      "tiles",
      () => [
        tmx({ width: 64, height: 64 }, tileset({ tilewidth: 1, tileheight: 1 }), layer(counting(4096))),
        { "tiles.png": distinct(64, 64) },
      ],
      "4,095 different tiles",
    ],
  ])("%s", (_, make, reason) => {
    expect(() => load(...make())).toThrow(reason);
  });
});
