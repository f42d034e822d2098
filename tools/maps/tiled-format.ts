/**
 * The parts of Tiled's files that are read, under the names that its JSON format gives them. tiled-xml.ts gives an XML
 * file the same shape, but leaves each of its values as a text.
 */
import { someFields, whole } from "sim/soft/json-file";
import * as v from "valibot";
import { LIMITS } from "./limits";

const MOST_PIXELS = 1 << 20;

/** A number, which XML writes as a text. */
function numeric(shape: v.GenericSchema<number>): v.GenericSchema<unknown, number> {
  const parse = (value: unknown): unknown =>
    typeof value === "string" && value.trim() !== "" && Number.isFinite(Number(value)) ? Number(value) : value;
  return v.pipe(v.unknown(), v.transform(parse as (value: unknown) => number), shape);
}

/** A number between two limits, which may have a fraction. */
function between(low: number, high: number): v.GenericSchema<unknown, number> {
  const message = `must be a number from ${low} to ${high}`;
  return numeric(v.pipe(v.number(message), v.minValue(low, message), v.maxValue(high, message)));
}

/** A list that may be left out. */
function listOf<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.optional(v.array(item, "must be a list, as Tiled has written it since version 1.2"), []);
}

export const NUMBER = between(-Number.MAX_VALUE, Number.MAX_VALUE);
export const FLAG = v.pipe(
  v.union([v.boolean(), v.picklist([0, 1, "0", "1", "false", "true"])], "must be true or false"),
  v.transform((value) => value === "true" || Number(value) === 1),
);
export const TEXT = v.string("must be a text");

/** A colour becomes its red, green, blue and alpha. */
export const COLOUR = v.pipe(
  TEXT,
  v.regex(/^#?([\da-f]{2})?[\da-f]{6}$/i, "must be a colour such as #ff8800"),
  v.transform((text) => {
    const [alpha, red, green, blue] = Buffer.from(text.replace("#", "").padStart(8, "f"), "hex");
    return [red, green, blue, alpha];
  }),
);

const ID = numeric(whole(0, 0xffffffff));
const PLACE = between(-MOST_PIXELS, MOST_PIXELS);
const LENGTH = numeric(whole(0, MOST_PIXELS));
const POINT = someFields({ x: v.optional(PLACE, 0), y: v.optional(PLACE, 0) });
const NAME = v.optional(TEXT, "");
const PROPERTIES = listOf(someFields({ name: TEXT, type: v.optional(TEXT, "string"), value: v.optional(v.unknown()) }));

/** Tiled 1.9 wrote `class`, and every other version writes `type`. */
const CLASS = { type: v.optional(TEXT), class: v.optional(TEXT) };
const IMAGE = { image: NAME, transparentcolor: v.optional(COLOUR) };

/** Whatever an object leaves out may come from its template, so nothing here has a default. */
const OBJECT = someFields({
  ...CLASS,
  id: v.optional(ID),
  name: v.optional(TEXT),
  template: v.optional(TEXT),
  gid: v.optional(ID),
  x: v.optional(PLACE),
  y: v.optional(PLACE),
  width: v.optional(between(0, MOST_PIXELS)),
  height: v.optional(between(0, MOST_PIXELS)),
  rotation: v.optional(NUMBER),
  polygon: v.optional(listOf(POINT)),
  polyline: v.optional(listOf(POINT)),
  properties: PROPERTIES,
});

/** A tile that has something of its own. In a collection of images, that includes its image, or a part of one. */
const TILE = someFields({
  ...CLASS,
  ...IMAGE,
  id: ID,
  x: v.optional(LENGTH, 0),
  y: v.optional(LENGTH, 0),
  width: v.optional(LENGTH),
  height: v.optional(LENGTH),
  animation: listOf(v.unknown()),
  properties: PROPERTIES,
});

export const TILESET = someFields({
  ...IMAGE,
  name: NAME,
  tilewidth: LENGTH,
  tileheight: LENGTH,
  margin: v.optional(LENGTH, 0),
  spacing: v.optional(LENGTH, 0),
  tileoffset: v.optional(POINT, {}),
  objectalignment: v.optional(TEXT, "unspecified"),
  tilerendersize: v.optional(TEXT, "tile"),
  fillmode: v.optional(TEXT, "stretch"),
  tiles: listOf(TILE),
});

/** A tileset as a map names it. If it has no `source`, then its other fields are the tileset itself. */
const TILESET_ENTRY = v.looseObject({ firstgid: ID, source: v.optional(TEXT) }, "must be a tileset with a firstgid");

export const TEMPLATE = someFields({ tileset: v.optional(TILESET_ENTRY), object: OBJECT });

/** A layer of any kind. A group's own layers are checked when their turn comes, which bounds the nesting. */
export const LAYER = someFields({
  ...IMAGE,
  type: v.picklist(["tilelayer", "objectgroup", "imagelayer", "group"], "must be a kind of layer"),
  name: NAME,
  visible: v.optional(FLAG, true),
  opacity: v.optional(between(0, 1), 1),
  offsetx: v.optional(PLACE, 0),
  offsety: v.optional(PLACE, 0),
  parallaxx: v.optional(NUMBER, 1),
  parallaxy: v.optional(NUMBER, 1),
  tintcolor: v.optional(COLOUR, "#ffffff"),
  mode: v.optional(TEXT, "normal"),
  repeatx: v.optional(FLAG, false),
  repeaty: v.optional(FLAG, false),
  encoding: v.optional(TEXT, "csv"),
  compression: NAME,
  data: v.optional(v.unknown()),
  objects: listOf(OBJECT),
  layers: listOf(v.unknown()),
  properties: PROPERTIES,
});

export const MAP = someFields({
  orientation: TEXT,
  infinite: v.optional(FLAG, false),
  width: numeric(whole(1, LIMITS.cellsPerSide)),
  height: numeric(whole(1, LIMITS.cellsPerSide)),
  tilewidth: numeric(whole(1, LIMITS.tileSide)),
  tileheight: numeric(whole(1, LIMITS.tileSide)),
  backgroundcolor: v.optional(COLOUR),
  tilesets: listOf(TILESET_ENTRY),
  layers: v.array(v.unknown(), "must be a list"),
  properties: PROPERTIES,
});

export type TiledMap = v.InferOutput<typeof MAP>;
export type TiledLayer = v.InferOutput<typeof LAYER>;
export type TiledObject = v.InferOutput<typeof OBJECT>;
export type TiledTile = v.InferOutput<typeof TILE>;
export type TiledTileset = v.InferOutput<typeof TILESET>;
export type TiledTilesetEntry = v.InferOutput<typeof TILESET_ENTRY>;
export type TiledProperties = v.InferOutput<typeof PROPERTIES>;
export type Point = v.InferOutput<typeof POINT>;
export type Rgba = readonly number[];
