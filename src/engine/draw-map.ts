import { findLayer, type MapData, type MapLayer } from "./map-data";
import { TileMap } from "./tile-map";

/** The part of drawing a map that each renderer does for itself. */
export interface LayerSurface {
  /** Draws one layer, with the map's corner at a place. `changes` holds `changeCount` entries of a `CellChanges`. */
  mapLayer(data: MapData, layer: MapLayer, x: number, y: number, changes?: ArrayBufferLike, changeCount?: number): void;
}

/** Draws a map's visible layers, or the one of a name even if it is hidden. This is `Surface.map` on every host. */
export function drawMap(surface: LayerSurface, map: MapData | TileMap, x: number, y: number, name?: string): void {
  const isInPlay = map instanceof TileMap;
  const data = isInPlay ? map.data : map;
  if (!data?.layers) throw new TypeError("map: map must be an imported map, or a TileMap");
  const first = name === undefined ? 0 : findLayer(data, name, "map");
  const end = name === undefined ? data.layers.length : first + 1;
  for (let index = first; index < end; index++) {
    const layer = data.layers[index];
    const changes = isInPlay ? map.layers[index].changes : undefined;
    if (layer.isVisible || name !== undefined)
      surface.mapLayer(data, layer, x, y, changes?.entries.buffer, changes?.count);
  }
}
