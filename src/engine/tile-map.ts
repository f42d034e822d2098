import { CellChanges } from "./cell-changes";
import { EMPTY_CELL_CODE, findLayer, type MapData, type TileInfo } from "./map-data";

/** A rectangle that moves. Its place may have fractions. */
export interface Body {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
}

/** The sides of a body that a move can stop at. `TileMap.move` returns the sum of those that it did. */
export const Side = Object.freeze({ left: 1, right: 2, top: 4, bottom: 8 });

/** Sums of fractions are never exact, so a body that is less than this far into a cell is taken to be outside it. */
const SLACK = 1 / 1024;

/** What `wallAhead` returns if nothing is in the way. No wall has a negative place. */
const NO_WALL = -1;

/** One of the map's two directions, with the lengths in pixels of a cell and of the map along it. */
interface Axis {
  readonly cellSize: number;
  readonly length: number;
}

/** A layer that can have a solid cell. */
interface SolidLayer {
  readonly index: number;
  readonly rows: readonly string[];
  /** By each tile's number, 1 if it is solid on this layer. */
  readonly solids: Uint8Array;
}

/** A layer as one with solid cells, if any tile would be solid on it. A tile's own word counts before the layer's. */
function solidLayerOf({ layers, tiles }: MapData, index: number): SolidLayer | [] {
  const { rows, properties } = layers[index];
  const solids = new Uint8Array(tiles.length);
  for (let tile = 1; tile < tiles.length; tile++)
    solids[tile] = (tiles[tile].properties.solid ?? properties.solid) ? 1 : 0;
  return (properties.solid ?? solids.includes(1)) ? { index, rows, solids } : [];
}

/** A map in play. It reads the cells of an imported map, and keeps those that the game changes. */
export class TileMap {
  /** For the surface: each layer's changes, if it has any. */
  readonly changes: (CellChanges | undefined)[];
  private readonly solidLayers: readonly SolidLayer[];
  private readonly across: Axis;
  private readonly down: Axis;

  /** Starts with no changes. */
  constructor(readonly data: MapData) {
    this.changes = data.layers.map(() => undefined);
    this.solidLayers = data.layers.flatMap((_, index) => solidLayerOf(data, index));
    this.across = { cellSize: data.tileWidth, length: data.width };
    this.down = { cellSize: data.tileHeight, length: data.height };
  }

  /** The number of the tile in a layer's cell. It is 0 if the cell is empty, or outside the map. */
  tileAt(layer: string, column: number, row: number): number {
    return this.read(findLayer(this.data, layer, "tileAt"), Math.floor(column), Math.floor(row));
  }

  /** The class and the properties of the tile in a layer's cell. An empty cell has none of either. */
  infoAt(layer: string, column: number, row: number): TileInfo {
    return this.data.tiles[this.read(findLayer(this.data, layer, "infoAt"), Math.floor(column), Math.floor(row))];
  }

  /** The number of the first tile of a class. */
  tileOfType(type: string): number {
    const tile = this.data.tiles.findIndex((info, number) => number > 0 && info.type === type);
    if (tile < 0) throw new RangeError(`tileOfType: no layer of the map has a tile of the class "${type}"`);
    return tile;
  }

  /** Puts a tile in a layer's cell, or empties it with 0. A cell outside the map stays empty. */
  setTile(layer: string, column: number, row: number, tile: number): void {
    const { data, changes } = this;
    const index = findLayer(data, layer, "setTile");
    if (tile !== (tile | 0) || !data.tiles[tile]) throw new RangeError(`setTile: the map has no tile ${tile}`);
    if (!this.contains(column, row) || this.read(index, column | 0, row | 0) === tile) return;
    changes[index] ??= new CellChanges();
    changes[index].set((row | 0) * data.columns + (column | 0), tile);
  }

  /** Whether a cell stops bodies: it has a tile with the property `solid`, or any tile on a layer with that property. */
  isSolid(column: number, row: number): boolean {
    return this.contains(column, row) && this.hasSolidCell(column | 0, column | 0, row | 0, row | 0);
  }

  /** Moves a body across and then down, stopping at solid cells however fast it goes. Returns the `Side`s that hit. */
  move(body: Body, across: number, down: number): number {
    const { x, y, width, height } = body;
    if (!Number.isFinite(across + down + x + y + width + height)) {
      throw new TypeError("move: the body's place and size, and the distances, must be numbers");
    }
    let sides = 0;
    if (across) {
      const lead = across > 0 ? width : 0;
      const wall = this.wallAhead(this.across, x + lead, across, y, y + height);
      body.x = wall === NO_WALL ? x + across : wall - lead;
      if (wall !== NO_WALL) sides = across > 0 ? Side.right : Side.left;
    }
    if (down) {
      const lead = down > 0 ? height : 0;
      const wall = this.wallAhead(this.down, y + lead, down, body.x, body.x + width);
      body.y = wall === NO_WALL ? y + down : wall - lead;
      if (wall !== NO_WALL) sides |= down > 0 ? Side.bottom : Side.top;
    }
    return sides;
  }

  /**
   * Where a body's leading edge would meet a solid cell, on its way along an axis. The edge runs from `start` to `end`
   * on the other axis. Most moves enter no new cell, and a board finds that out here without dividing.
   */
  private wallAhead(axis: Axis, edge: number, distance: number, start: number, end: number): number {
    const { cellSize, length } = axis;
    const from = edge < 0 ? 0 : edge > length ? length : edge;
    const to = edge + distance;
    const inside = from % cellSize;
    let wall = from - inside;
    if (distance > 0) {
      if (inside > SLACK) wall += cellSize;
      for (; wall < to && wall < length && to - wall >= SLACK; wall += cellSize) {
        if (this.isLineSolid(axis, wall, start, end)) return wall;
      }
    } else {
      if (cellSize - inside <= SLACK) wall += cellSize;
      for (; wall > to && wall > 0 && wall - to > SLACK; wall -= cellSize) {
        if (this.isLineSolid(axis, wall - cellSize, start, end)) return wall;
      }
    }
    return NO_WALL;
  }

  /** Whether the column or the row that begins at a place on an axis has a solid cell between two places on the other. */
  private isLineSolid(axis: Axis, place: number, start: number, end: number): boolean {
    const isColumn = axis === this.across;
    const { cellSize, length } = isColumn ? this.down : this.across;
    if (start >= length || end < SLACK) return false;
    const line = (place / axis.cellSize) | 0;
    const first = start > 0 ? ((start + SLACK) / cellSize) | 0 : 0;
    const last = (((end < length ? end : length) - SLACK) / cellSize) | 0;
    return isColumn ? this.hasSolidCell(line, line, first, last) : this.hasSolidCell(first, last, line, line);
  }

  /** Whether any of a block of cells is solid. Both of its ends are part of it, and it lies inside the map. */
  private hasSolidCell(left: number, right: number, top: number, bottom: number): boolean {
    const { solidLayers } = this;
    for (let at = solidLayers.length - 1; at >= 0; at--) {
      const { index, rows, solids } = solidLayers[at];
      const changes = this.changes[index];
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          const changed = changes ? changes.get(row * this.data.columns + column) : -1;
          if (solids[changed < 0 ? rows[row].charCodeAt(column) - EMPTY_CELL_CODE : changed]) return true;
        }
      }
    }
    return false;
  }

  /** Whether a cell is in the map. */
  private contains(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.data.columns && row < this.data.rows;
  }

  /** The tile in a cell of the layer at an index. */
  private read(layer: number, column: number, row: number): number {
    if (!this.contains(column, row)) return 0;
    const { columns, layers } = this.data;
    const changed = this.changes[layer]?.get(row * columns + column) ?? -1;
    return changed >= 0 ? changed : layers[layer].rows[row].charCodeAt(column) - EMPTY_CELL_CODE;
  }
}
