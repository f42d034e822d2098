import { type Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { MapObject } from "engine/map-data";
import type { Picture } from "engine/picture";
import { BadFile } from "sim/soft/json-file";
import { visible } from "sim/soft/quote";
import type { FlatLayer } from "./layers";
import { LIMITS } from "./limits";
import { pathBeside } from "./map-files";
import type { MapSource } from "./map-source";
import { readProperties } from "./properties";
import { checkLimit, within } from "./refusals";
import { type Stamp, sample } from "./stamp";
import { type Point, TEMPLATE, type TiledObject } from "./tiled-format";
import { type Tile, Tilesets } from "./tilesets";

/** Turns a point clockwise about the origin. The result is rounded, so that a quarter turn is exact. */
function turned({ x, y }: Point, degrees: number): Point {
  if (degrees === 0) return { x, y };
  const angle = ((degrees % 360) * Math.PI) / 180;
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  return { x: tidy(x * cosine - y * sine), y: tidy(x * sine + y * cosine) };
}

/** A number without the noise that sums of fractions leave, and never minus zero. */
function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

/** The four corners of a rectangle. */
function cornersOf({ x, y, width, height }: Rectangle): Point[] {
  return [x, x + width].flatMap((across) => [y, y + height].map((down) => ({ x: across, y: down })));
}

/** The smallest upright rectangle that holds some points. */
function boundsOf(points: readonly Point[]): Rectangle {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)].map((all) => all.sort((a, b) => a - b));
  const last = points.length - 1;
  return { x: xs[0], y: ys[0], width: tidy(xs[last] - xs[0]), height: tidy(ys[last] - ys[0]) };
}

/** An object with all that it takes from its template, and the tilesets that its tile is one of. */
function withTemplate({ path, files, tilesets }: MapSource, object: TiledObject): [TiledObject, Tilesets] {
  if (object.template === undefined) return [object, tilesets];
  const file = pathBeside(path, object.template);
  const template = within(`the template ${visible(file)}`, () => files.document(file, "template", TEMPLATE));
  const properties = [...template.object.properties, ...object.properties];
  const type = object.type || object.class || template.object.type || template.object.class;
  const whole = { ...template.object, ...object, type, properties };
  return [whole, object.gid || !template.tileset ? tilesets : new Tilesets(files, file, [template.tileset])];
}

/** Where an object's tile lies from the object's own point, which is its bottom left corner unless its tileset says. */
function boxOfTile({ stamp, tileset }: Tile, object: TiledObject): Rectangle {
  const [width, height] = [object.width || stamp.width, object.height || stamp.height];
  const [across, down] = [width / stamp.width, height / stamp.height];
  if (tileset.fillmode !== "stretch" && across !== down) {
    throw new BadFile('it has not the shape of its tile. Resize it, or set its tileset\'s "Fill Mode" to Stretch');
  }
  const alignment = tileset.objectalignment === "unspecified" ? "bottomleft" : tileset.objectalignment;
  const shareOf = (near: string, far: string): number =>
    alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5;
  const x = tileset.tileoffset.x * across - width * shareOf("left", "right");
  const y = tileset.tileoffset.y * down - height * shareOf("top", "bottom");
  return { x, y, width, height };
}

/** An object's tile, stretched over its box and then turned. */
function stampOfTile({ stamp }: Tile, box: Rectangle, rotation: number): Stamp {
  const bounds = boundsOf(cornersOf(box).map((corner) => turned(corner, rotation)));
  const [width, height] = [bounds.width, bounds.height].map((length) => Math.max(1, Math.round(length)));
  if (width > SCREEN_WIDTH || height > SCREEN_HEIGHT) {
    throw new BadFile(`it is ${width}x${height} pixels, and the most is ${SCREEN_WIDTH}x${SCREEN_HEIGHT}. Split it`);
  }
  const colourAt = (x: number, y: number): number => {
    const point = turned({ x: bounds.x + x + 0.5, y: bounds.y + y + 0.5 }, -rotation);
    return sample(
      stamp,
      ((point.x - box.x) * stamp.width) / box.width,
      ((point.y - box.y) * stamp.height) / box.height,
    );
  };
  return { width, height, colourAt };
}

/** Reads an object of a layer. `keep` puts the picture of a tile object on the sheet. */
export function readObject(
  source: MapSource,
  layer: FlatLayer,
  placed: TiledObject,
  keep: (stamp: Stamp) => Picture,
): MapObject {
  const [object, tilesets] = withTemplate(source, placed);
  const { x = 0, y = 0, width = 0, height = 0, rotation = 0 } = object;
  const tile = object.gid ? tilesets.tile(object.gid, layer.tint) : undefined;
  const box = tile ? boxOfTile(tile, object) : { x: 0, y: 0, width, height };
  const line = object.polygon ?? object.polyline ?? [];
  checkLimit(line.length, LIMITS.points, "points", "Split it");
  const outline = (line.length > 0 ? line : cornersOf(box))
    .map((point) => turned(point, rotation))
    .map((point) => ({ x: tidy(layer.x + x + point.x), y: tidy(layer.y + y + point.y) }));
  return {
    id: object.id ?? 0,
    name: object.name ?? "",
    type: object.type || object.class || tile?.info.type || "",
    layer: layer.source.name,
    properties: { ...tile?.info.properties, ...readProperties(object.properties) },
    ...boundsOf(outline),
    ...(line.length > 0 && { points: outline }),
    ...(tile && { picture: keep(stampOfTile(tile, box, rotation)) }),
  };
}
