import { dirname, relative } from "node:path";
import { TileMap } from "engine/tile-map";
import { toRgb565 } from "sim/soft/rgb565";
import { CLEAR } from "sim/soft/sheet-file";
import { SheetBuilder } from "tools/art/sheet-builder";
import { importMap } from "tools/maps/import-map";
import { describe, expect, it } from "vitest";
import { ALL, FEATURES } from "./features";
import { colourAt, layer, load, objects, pixelAt, properties, save, tag, tileAt, tileset, tmj, tmx } from "./support";

const feature = (name) => load(...FEATURES[name]);
const rectangleOf = ({ x, y, width, height }) => [x, y, width, height];

describe("a map's look", () => {
  it.each(["base64", "zlib", "gzip", "cells as elements"])("is the same from %s as from CSV", (name) => {
    expect(feature(name)).toEqual(feature("CSV"));
  });

  it("is the same from JSON, and from a file with a byte order mark and Windows' line ends", () => {
    const text = tmx({}, tileset(), layer(ALL));
    expect(load(tmj())).toEqual(load(text));
    expect(load(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(load(text));
    expect(load(Buffer.from(`\ufeff${text}`, "utf16le"))).toEqual(load(text));
  });

  it.each([
    ["CSV", [1, 2], [13, 6]],
    ["CSV", [5, 2], CLEAR],
    ["a margin and spacing", [0, 4], [7, 7]],
    ["a transparent colour", [1, 1], CLEAR],
    ["a transparent colour", [2, 1], [2, 1]],
    ["external tilesets", [4, 0], CLEAR],
    ["external tilesets", [9, 0], [5, 0]],
    ["small tiles with an offset", [1, 1], [3, 2]],
    ["small tiles with an offset", [0, 1], CLEAR],
    ["oblong cells", [4, 0], [12, 6]],
    ["a collection of images", [5, 1], [1, 0]],
    ["an image layer", [20, 10], [15, 7]],
    ["an image layer", [21, 10], CLEAR],
    ["a repeated image", [0, 4], [5, 4]],
    ["a repeated image", [0, 5], CLEAR],
  ])("with %s has at %j the image's pixel %j", (name, [x, y], from) => {
    expect(pixelAt(feature(name), x, y)).toBe(from === CLEAR ? CLEAR : colourAt(...from));
  });

  it("has each of the eight flips of a tile", () => {
    const map = feature("flips");
    const found = ALL.map((_, at) => pixelAt(map, 4 * (at % 4) + 1, 4 * (at >> 2)));
    const from = ["54", "45", "64", "46", "57", "75", "67", "76"];
    expect(found).toEqual(from.map(([x, y]) => colourAt(Number(x), Number(y))));
  });

  it("takes offsets, opacity, tints and visibility from groups", () => {
    expect(feature("groups with offsets").layers[1]).toMatchObject({ x: 5, y: 1, opacity: 102 });
    expect(feature("hidden layers").layers.map(({ isVisible }) => isVisible)).toEqual([true, false, false]);
    expect(pixelAt(feature("tints"), 10, 5)).toBe(toRgb565(151, 60, 57));
    expect(feature("a faint tint").layers[1].opacity).toBe(129);
  });
});

describe("a map's tiles", () => {
  it("are only those that are used, on hidden layers too, with the commonest first", () => {
    const map = load(
      tmx({}, tileset(), layer([2, 7, 7, 7, 0, 0, 2, 7]), layer([5, 0, 0, 0, 0, 0, 0, 0], { visible: 0 })),
    );
    expect(map.pictures.map(({ colours }) => colours[0])).toEqual([colourAt(8, 4), colourAt(4, 0), colourAt(0, 4)]);
    expect([0, 1].map((column) => tileAt(map.layers[0], column, 0))).toEqual([2, 1]);
  });

  it("have their classes and properties, however they are flipped", () => {
    const tiles = tileset({}, tag("tile", { id: 1, class: "wall" }, properties(["solid", true, "bool"])));
    const map = new TileMap(load(tmx({}, tiles, layer([1, 2, 2 + 2 ** 31, 0, 0, 0, 0, 0]))));
    expect([0, 1, 2, 3].map((column) => map.isSolid(column, 0))).toEqual([false, true, true, false]);
    expect(map.infoAt("ground", 2, 0)).toEqual({ type: "wall", properties: { solid: true } });
  });

  it("may be none, and then no tileset is opened", () => {
    const map = load(tmx({}, tag("tileset", { firstgid: 1, source: "gone.tsx" }), layer(ALL.map(() => 0))));
    expect([map.tiles.length, map.firstTile.width]).toEqual([1, 4]);
  });
});

describe("properties", () => {
  const expected = { lives: 3, pull: -0.5, dark: false, sky: 0xf800, sign: "1 & 2\nø", "door.key.count": 2 };

  it("have their types in XML", () => {
    const door = tag("property", { name: "key", type: "class" }, properties(["count", 2, "int"]));
    const list = properties(
      ["lives", 3, "int"],
      ["pull", -0.5, "float"],
      ["dark", false, "bool"],
      ["sky", "#ffff0000", "color"],
    );
    const more = `<property name="sign">1 &amp; 2\nø</property>${tag("property", { name: "door", type: "class" }, tag("properties", {}, door))}`;
    const map = load(tmx({ backgroundcolor: "#0000ff" }, list.replace("</properties>", `${more}</properties>`)));
    expect([map.properties, map.background]).toEqual([expected, 0x001f]);
  });

  it("have their types in JSON", () => {
    const list = [
      ["lives", "int", 3],
      ["pull", "float", -0.5],
      ["dark", "bool", false],
      ["sky", "color", "#ffff0000"],
      ["sign", "string", "1 & 2\nø"],
      ["door", "class", { key: { count: 2 } }],
    ];
    expect(load(tmj({ properties: list.map(([name, type, value]) => ({ name, type, value })) })).properties).toEqual(
      expected,
    );
  });
});

describe("objects", () => {
  it("are placed by their top left corners, with their layer's offset", () => {
    const list = [
      tag("object", { id: 7, name: "door", type: "exit", x: 1.5, y: 2, width: 3, height: 4 }),
      tag("object", { x: 5, y: 6 }, tag("point")),
      tag("object", { x: 5, y: 6 }, tag("polyline", { points: "0,0 -2,3 4,-1" })),
      tag("object", { x: 5, y: 6, width: 3, height: 1, rotation: 90 }),
    ];
    const found = load(tmx({}, tag("objectgroup", { name: "things", offsetx: 10 }, ...list))).objects;
    expect(found.map(rectangleOf).join(" ")).toBe("11.5,2,3,4 15,6,0,0 13,5,6,4 14,6,1,3");
    expect(found[0]).toMatchObject({ id: 7, name: "door", type: "exit", layer: "things" });
    expect(found[2].points.map(({ x, y }) => [x, y]).join(" ")).toBe("15,6 13,9 19,5");
  });

  it("stand on their feet if they are tiles, and are flipped, stretched and turned", () => {
    const { objects: found, pictures } = feature("tile objects");
    expect(found.map(rectangleOf).join(" ")).toBe("1,2,8,4 12,2,8,4 22,0,16,12 4,20,4,8 22,30,8,4");
    const corners = [colourAt(8, 0), colourAt(7, 4), colourAt(0, 3), colourAt(8, 7), colourAt(15, 7)];
    expect(found.map(({ picture }) => pictures[picture.index].colours[0])).toEqual(corners);
    expect(rectangleOf(feature("aligned objects").objects[0])).toEqual([7, 9, 8, 8]);
  });

  it("take what they leave out from their tile and their template", () => {
    const bat = tag("tile", { id: 0, type: "bat" }, properties(["speed", 1, "int"], ["flies", true, "bool"]));
    const map = load(tmx({}, tileset({}, bat), objects(tag("object", { gid: 1 }, properties(["speed", 2, "int"])))));
    expect(map.objects[0]).toMatchObject({ type: "bat", properties: { speed: 2, flies: true } });
    expect(feature("templates").objects).toMatchObject([
      { type: "coin", x: 8, y: 8, width: 4, properties: { worth: 5 } },
      { type: "coin", x: 20, y: 4, width: 8 },
    ]);
  });
});

it("names every file that a map depends on", () => {
  const path = save(...FEATURES.templates);
  const read = [];
  importMap(path, new SheetBuilder("test"), read);
  const names = read.map((file) => relative(dirname(path), file).replace("\\", "/"));
  expect(names).toEqual(["level.tmx", "kinds/coin.tx", "tiles.tsx", "tiles.png"]);
});
