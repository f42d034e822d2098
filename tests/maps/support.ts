import { join } from "node:path";
import { PNG } from "pngjs";
import { toRgb565 } from "sim/soft/rgb565";
import { CLEAR, readSheet } from "sim/soft/sheet-file";
import { scratchFolder } from "tests/support/cli";
import { SheetBuilder } from "tools/art/sheet-builder";
import { importMap } from "tools/maps/import-map";
import { writeFolder } from "tools/system/folders";

export const [ACROSS, DOWN, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

/** The colour that the usual image has at a point. No two of its first 32x32 pixels are alike. */
export const rgbaAt = (x, y) => [(24 * x) % 256, (24 * y) % 256, 200, 255];
export const colourAt = (x, y) => toRgb565(...rgbaAt(x, y).slice(0, 3));

/** A PNG file. */
export function png(width, height, pixelAt = rgbaAt) {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) image.data.set(pixelAt(at % width, Math.floor(at / width)), 4 * at);
  return PNG.sync.write(image);
}

/** An element, whose attributes are written as they are given. */
export function tag(name, attributes = {}, ...children) {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${value}"`,
  );
  return `<${name}${written.join("")}>\n${children.join("\n")}\n</${name}>`;
}

/** Custom properties, each of which is a name, a value and perhaps a type. */
export const properties = (...list) =>
  tag("properties", {}, ...list.map(([name, value, type]) => tag("property", { name, type, value })));

/** A tileset of 4x4 tiles. The usual image has two rows of four. */
export const tileset = ({ source = "tiles.png", trans, ...attributes } = {}, ...children) =>
  tag(
    "tileset",
    { firstgid: 1, name: "tiles", tilewidth: 4, tileheight: 4, ...attributes },
    tag("image", { source, trans }),
    ...children,
  );

/** A layer, with its cells as CSV unless they are already an element. */
export const layer = (cells, attributes = {}, ...children) =>
  tag(
    "layer",
    { name: "ground", width: 4, height: 2, ...attributes },
    ...children,
    Array.isArray(cells) ? tag("data", { encoding: "csv" }, cells.join()) : cells,
  );

/** A layer of objects. */
export const objects = (...children) => tag("objectgroup", { name: "things" }, ...children);

/** A map, which has two rows of four cells unless it says otherwise. */
export function tmx(attributes, ...children) {
  const usual = { version: "1.8", orientation: "orthogonal", width: 4, height: 2, tilewidth: 4, tileheight: 4 };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag("map", { ...usual, ...attributes }, ...children)}\n`;
}

/** The usual map in JSON, with some fields of its own and of its layer replaced. */
export function tmj(fields = {}, layerFields = {}) {
  return JSON.stringify({
    ...{ orientation: "orthogonal", width: 4, height: 2, tilewidth: 4, tileheight: 4 },
    tilesets: [{ firstgid: 1, name: "tiles", tilewidth: 4, tileheight: 4, image: "tiles.png" }],
    layers: [{ type: "tilelayer", name: "ground", data: [1, 2, 3, 4, 5, 6, 7, 8], ...layerFields }],
    ...fields,
  });
}

const TILES = png(16, 8);

/** Saves a map beside the usual image and some other files, and returns its path. */
export function save(text, files = {}, folder = scratchFolder()) {
  const name = String(text).startsWith("{") ? "level.tmj" : "level.tmx";
  const all = Object.entries({ [name]: text, "tiles.png": TILES, ...files });
  writeFolder(folder, new Map(all.map(([path, content]) => [path, Buffer.from(content)])));
  return join(folder, name);
}

/** Imports a map's file, and gives the map with the pictures of its sheet. */
export function open(path) {
  const sheet = new SheetBuilder("test");
  const map = importMap(path, sheet);
  return { ...map, pictures: readSheet(sheet.finish()) };
}

/** Saves a map and imports it. */
export const load = (text, files = {}) => open(save(text, files));

/** The number of the tile in a cell. */
export const tileAt = (layer, column, row) => layer.rows[row].charCodeAt(column) - 0x23;

/** The colour that one layer of a loaded map has at a point of the map. */
export function pixelAt(map, x, y, layer = map.layers[0]) {
  const [across, down] = [x - layer.x, y - layer.y];
  if (across < 0 || down < 0 || across >= map.width || down >= map.height) return CLEAR;
  const tile = tileAt(layer, Math.floor(across / map.tileWidth), Math.floor(down / map.tileHeight));
  const at = (down % map.tileHeight) * map.tileWidth + (across % map.tileWidth);
  return tile === 0 ? CLEAR : map.pictures[map.firstTile.index + tile - 1].colours[at];
}
