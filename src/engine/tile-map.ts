import { CellChanges } from "./cell-changes";
import { EMPTY_CELL_CODE, findLayer, type MapData, type MapLayer, type TileInfo } from "./map-data";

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

/** The cell that holds the near edge of a body. */
function firstCell(start: number, cellSize: number): number {
  return Math.floor((start + SLACK) / cellSize);
}

/** The cell that holds the far edge of a body. */
function lastCell(end: number, cellSize: number): number {
  return Math.floor((end - SLACK) / cellSize);
}

/** A map in play. It reads the cells of an imported map, and keeps those that the game changes. */
export class TileMap {
  /** For the surface: each layer's changes, if it has any. */
  readonly changes: (CellChanges | undefined)[];
  /** The layers that can have a solid cell. */
  private readonly solidLayers: readonly number[];

  /** Starts with no changes. */
  constructor(readonly data: MapData) {
    const hasSolidTiles = data.tiles.some((tile) => tile.properties.solid);
    const mayBeSolid = ({ properties }: MapLayer): boolean => Boolean(properties.solid ?? hasSolidTiles);
    this.changes = data.layers.map(() => undefined);
    this.solidLayers = data.layers.flatMap((layer, index) => (mayBeSolid(layer) ? index : []));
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
    const { solidLayers, data } = this;
    for (let at = 0; at < solidLayers.length; at++) {
      const layer = solidLayers[at];
      const tile = this.read(layer, Math.floor(column), Math.floor(row));
      if (tile && (data.tiles[tile].properties.solid ?? data.layers[layer].properties.solid)) return true;
    }
    return false;
  }

  /** Moves a body across and then down, stopping at solid cells however fast it goes. Returns the `Side`s that hit. */
  move(body: Body, across: number, down: number): number {
    if (!Number.isFinite(across + down + body.x + body.y + body.width + body.height)) {
      throw new TypeError("move: the body's place and size, and the distances, must be numbers");
    }
    let sides = 0;
    if (across && this.slide(body, across, true)) sides = across < 0 ? Side.left : Side.right;
    if (down && this.slide(body, down, false)) sides |= down < 0 ? Side.top : Side.bottom;
    return sides;
  }

  /** Moves a body along one axis, through each line of cells that its leading edge enters. Returns true if it is stopped. */
  private slide(body: Body, distance: number, isAcross: boolean): boolean {
    const { tileWidth, tileHeight, columns, rows } = this.data;
    const cellSize = isAcross ? tileWidth : tileHeight;
    const lineCount = isAcross ? columns : rows;
    const start = isAcross ? body.x : body.y;
    const length = isAcross ? body.width : body.height;
    let end = start + distance;
    if (distance > 0) {
      const last = Math.min(lastCell(end + length, cellSize), lineCount - 1);
      let line = Math.max(lastCell(start + length, cellSize) + 1, 0);
      while (line <= last && !this.isLineSolid(body, line, isAcross)) line++;
      if (line <= last) end = line * cellSize - length;
    } else {
      const last = Math.max(firstCell(end, cellSize), 0);
      let line = Math.min(firstCell(start, cellSize) - 1, lineCount - 1);
      while (line >= last && !this.isLineSolid(body, line, isAcross)) line--;
      if (line >= last) end = (line + 1) * cellSize;
    }
    if (isAcross) body.x = end;
    else body.y = end;
    return end !== start + distance;
  }

  /** Whether a column, or else a row, has a solid cell beside a body. */
  private isLineSolid(body: Body, line: number, isColumn: boolean): boolean {
    const { tileWidth, tileHeight } = this.data;
    const cellSize = isColumn ? tileHeight : tileWidth;
    const start = isColumn ? body.y : body.x;
    const last = lastCell(start + (isColumn ? body.height : body.width), cellSize);
    for (let cell = firstCell(start, cellSize); cell <= last; cell++) {
      if (isColumn ? this.isSolid(line, cell) : this.isSolid(cell, line)) return true;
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
