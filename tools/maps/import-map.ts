import { EMPTY_CELL_CODE, type MapData, type MapLayer, type MapObject, OPAQUE } from "engine/map-data";
import type { Picture } from "engine/picture";
import { BadFile } from "sim/soft/json-file";
import { CLEAR } from "sim/soft/sheet-file";
import { pixelsFrom } from "tools/added/png-file";
import { checkedPiecesOf } from "tools/art/sheet";
import type { SheetBuilder } from "tools/art/sheet-builder";
import { UserError } from "tools/system/user-error";
import { cellsOfImageLayer, cellsOfTileLayer, NO_INFO } from "./layer-cells";
import { type FlatLayer, flattenLayers, withinLayer } from "./layers";
import { LIMITS } from "./limits";
import { type MapSource, openMap } from "./map-source";
import { readObject } from "./objects";
import { colourOf, readProperties } from "./properties";
import { checkLimit, within } from "./refusals";
import type { Stamp } from "./stamp";
import { type Cells, type KeptTile, TileTable } from "./tile-table";

/** A map that cannot be imported. */
export class RefusedMap extends UserError {
  /** Keeps the reason, and the files that an edit could mend it in. */
  constructor(
    message: string,
    readonly files: readonly string[],
  ) {
    super(message);
  }
}

/** Whether a layer becomes one of the map's tile layers. A hidden image is only a sketch to trace over. */
function hasCells({ source, isVisible }: FlatLayer): boolean {
  return source.type === "tilelayer" || (source.type === "imagelayer" && isVisible && source.image !== "");
}

/** A layer as the engine reads it. */
function writeLayer(layer: FlatLayer, cells: Cells, columns: number, numbers: ReadonlyMap<unknown, number>): MapLayer {
  const { source, isVisible, properties } = layer;
  const codes = cells.map((tile) => EMPTY_CELL_CODE + (numbers.get(tile) ?? 0));
  const rows = Array.from({ length: cells.length / columns }, (_, row) =>
    String.fromCharCode(...codes.slice(row * columns, (row + 1) * columns)),
  );
  const [x, y] = source.type === "imagelayer" ? [0, 0] : [Math.round(layer.x), Math.round(layer.y)];
  return { name: source.name, isVisible, opacity: Math.round(layer.opacity * OPAQUE), x, y, properties, rows };
}

/** Reads the objects of all layers, and puts their pictures on the sheet. */
function readObjects(source: MapSource, layers: FlatLayer[], table: TileTable, sheet: SheetBuilder): MapObject[] {
  const count = layers.reduce((sum, layer) => sum + layer.source.objects.length, 0);
  checkLimit(count, LIMITS.objects, "objects", "Draw things such as coins as tiles, which take no memory");
  const counted = new Set<number>();
  const keep = (stamp: Stamp): Picture => {
    const pixels = table.cut(stamp);
    const picture = sheet.add(pixels);
    if (!counted.has(picture.index)) {
      table.count(pixels);
      checkedPiecesOf(source.path, pixels);
    }
    counted.add(picture.index);
    return picture;
  };
  return layers.flatMap((layer) =>
    layer.source.objects.map((object) =>
      withinLayer(layer.source, () =>
        within(`object ${object.id ?? 0}`, () => readObject(source, layer, object, keep)),
      ),
    ),
  );
}

/** Puts a map's tiles on the sheet, one after another, and returns the first. A map with none gets a clear one. */
function addTiles({ path, map }: MapSource, tiles: KeptTile[], mayBeFaint: boolean, sheet: SheetBuilder): Picture {
  const run = tiles.map(({ pixels }) => ({ ...pixels, mayBeFaint }));
  for (const picture of run) checkedPiecesOf(path, picture);
  const blank = pixelsFrom(map.tilewidth, map.tileheight, () => CLEAR);
  return sheet.addRun(run.length > 0 ? run : [blank]);
}

/** Turns a map of Tiled's into the engine's. */
function convert(source: MapSource, sheet: SheetBuilder): MapData {
  const { width: columns, height: rows, tilewidth: tileWidth, tileheight: tileHeight, ...map } = source.map;
  const allLayers = flattenLayers(map.layers);
  const drawn = allLayers.filter(hasCells);
  checkLimit(drawn.length * columns * rows, LIMITS.cells, "cells in all its layers", "Merge some, or split the map");
  const table = new TileTable();
  const cells = drawn.map((layer) => {
    const cellsOf = layer.source.type === "tilelayer" ? cellsOfTileLayer : cellsOfImageLayer;
    return withinLayer(layer.source, () => cellsOf(source, layer, table));
  });
  const tiles = table.inOrder(cells);
  const numbers = new Map(tiles.map((tile, index) => [tile, index + 1]));
  const layers = drawn.map((layer, index) => writeLayer(layer, cells[index], columns, numbers));
  const mayBeFaint = layers.some(({ opacity }) => opacity < OPAQUE);
  return {
    ...{ width: columns * tileWidth, height: rows * tileHeight, columns, rows, tileWidth, tileHeight },
    ...(map.backgroundcolor && { background: colourOf(map.backgroundcolor) }),
    properties: readProperties(map.properties),
    layers,
    objects: readObjects(source, allLayers, table, sheet),
    tiles: [NO_INFO, ...tiles.map(({ info }) => info)],
    firstTile: addTiles(source, tiles, mayBeFaint, sheet),
  };
}

/**
 * Reads a map from the Tiled editor, and puts the tiles that it uses on a sheet. Each file that it depends on is added
 * to `files`. Whatever the engine could not draw as Tiled does throws a `RefusedMap`, which says what to change.
 */
export function importMap(path: string, sheet: SheetBuilder, files: string[] = []): MapData {
  try {
    return convert(openMap(path, files), sheet);
  } catch (error) {
    throw error instanceof BadFile ? new RefusedMap(`${path}: ${error.message}.`, files) : error;
  }
}
