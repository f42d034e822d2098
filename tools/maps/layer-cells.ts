import type { TileInfo } from "engine/map-data";
import { wrap } from "engine/maths";
import { BadFile } from "sim/soft/json-file";
import { CLEAR } from "sim/soft/sheet-file";
import { readCells } from "./cells";
import type { FlatLayer } from "./layers";
import { pathBeside } from "./map-files";
import type { MapSource } from "./map-source";
import { type Stamp, sample, stampOf, TILE_ID_MASK } from "./stamp";
import type { Cells, KeptTile, TileTable } from "./tile-table";
import type { TiledMap } from "./tiled-format";
import type { Tile } from "./tilesets";

/** What is known of an empty cell, or of a piece of an image layer. */
export const NO_INFO: TileInfo = { type: "", properties: {} };

/** A tile as it lies in a cell. Tiled stands it on the cell's bottom left corner, and then moves it by its offset. */
function inCell({ name, stamp, tileset }: Tile, { tilewidth: width, tileheight: height }: TiledMap): Stamp {
  const sizes = `${name} is ${stamp.width}x${stamp.height} pixels, and a cell is ${width}x${height}`;
  if (stamp.width > width || stamp.height > height) {
    throw new BadFile(`${sizes}. Cut its tileset to the size of a cell, or place it on an object layer`);
  }
  if (tileset.tilerendersize === "grid" && (stamp.width < width || stamp.height < height)) {
    throw new BadFile(`${sizes}. Scale its image, or set its tileset's "Tile Render Size" to "Tile Size"`);
  }
  const left = Math.round(tileset.tileoffset.x);
  const top = Math.round(tileset.tileoffset.y) + height - stamp.height;
  if (left < 0 || top < 0 || left + stamp.width > width || top + stamp.height > height) {
    throw new BadFile(`${name} is drawn outside its cell. Clear its tileset's "Drawing Offset", and offset the layer`);
  }
  return { width, height, colourAt: (x, y) => sample(stamp, x - left, y - top) };
}

/** The cells of a tile layer. */
export function cellsOfTileLayer({ map, tilesets }: MapSource, { source, tint }: FlatLayer, table: TileTable): Cells {
  const known = new Map<number, KeptTile>();
  return Array.from(readCells(source, map.width * map.height), (gid) => {
    if ((gid & TILE_ID_MASK) === 0) return undefined;
    if (!known.has(gid)) {
      const tile = tilesets.tile(gid, tint);
      known.set(gid, table.keep(table.cut(inCell(tile, map)), tile.info));
    }
    return known.get(gid);
  });
}

/** An image layer, cut into cells. Its offset is part of the cut, and whatever lies outside the map is left out. */
export function cellsOfImageLayer({ map, path, files }: MapSource, layer: FlatLayer, table: TileTable): Cells {
  const { tilewidth: width, tileheight: height } = map;
  const { image: name, transparentcolor, repeatx, repeaty } = layer.source;
  const image = files.image(pathBeside(path, name));
  const stamp = stampOf(image, { x: 0, y: 0, width: image.width, height: image.height }, transparentcolor, layer.tint);
  // A repeated image gives the same cell again and again, so each is known by its corner on the image.
  const known = new Map<string, KeptTile | undefined>();
  const across = (x: number): number => (repeatx ? wrap(x, image.width) : x);
  const down = (y: number): number => (repeaty ? wrap(y, image.height) : y);
  return Array.from({ length: map.width * map.height }, (_, at) => {
    const left = across((at % map.width) * width - Math.round(layer.x));
    const top = down(Math.floor(at / map.width) * height - Math.round(layer.y));
    if (left <= -width || top <= -height || left >= image.width || top >= image.height) return undefined;
    const corner = `${left},${top}`;
    if (!known.has(corner)) {
      const pixels = table.cut({ width, height, colourAt: (x, y) => sample(stamp, across(left + x), down(top + y)) });
      known.set(corner, pixels.colours.every((colour) => colour === CLEAR) ? undefined : table.keep(pixels, NO_INFO));
    }
    return known.get(corner);
  });
}
