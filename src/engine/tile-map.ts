import { LayerCells } from "./layer-cells";
import { findLayer, type MapData, type TileInfo } from "./map-data";
import { chainSolidLayers, NO_WALL, SLACK, type SolidLayer, Walls } from "./walls";

/** A rectangle that moves. Its place may have fractions. */
export interface Body {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
}

/** The sides of a body that a move can stop at. `TileMap.move` returns the sum of those that it did. */
export const Side = Object.freeze({ left: 1, right: 2, top: 4, bottom: 8 });

/** A map in play. It reads the cells of an imported map, and keeps those that the game changes. */
export class TileMap {
  private readonly across: Walls;
  private readonly down: Walls;
  private readonly firstSolidLayer: SolidLayer | undefined;
  /** For the surface: the cells of each layer. */
  readonly layers: readonly LayerCells[];

  /** Starts with no changes. */
  constructor(readonly data: MapData) {
    this.layers = data.layers.map(({ rows }) => new LayerCells(rows, data.columns));
    this.firstSolidLayer = chainSolidLayers(data, this.layers);
    this.across = new Walls(data, "across", this.firstSolidLayer);
    this.down = new Walls(data, "down", this.firstSolidLayer);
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
    const { data } = this;
    const cells = this.layers[findLayer(data, layer, "setTile")];
    if (tile !== (tile | 0) || !data.tiles[tile]) throw new RangeError(`setTile: the map has no tile ${tile}`);
    if (this.contains(column, row)) cells.setTile(column | 0, row | 0, tile);
  }

  /** Whether a cell stops bodies: it has a tile with the property `solid`, or any tile on a layer with that property. */
  isSolid(column: number, row: number): boolean {
    if (!this.contains(column, row)) return false;
    for (let layer = this.firstSolidLayer; layer; layer = layer.next) {
      if (layer.solids[layer.cells.tileAt(column | 0, row | 0)]) return true;
    }
    return false;
  }

  /** Moves a body across and then down, stopping at solid cells however fast it goes. Returns the `Side`s that hit. */
  move(body: Body, across: number, down: number): number {
    const { x, y, width, height } = body;
    if (!Number.isFinite(across + down + x + y + width + height)) {
      throw new TypeError("move: the body's place and size, and the distances, must be numbers");
    }
    let sides = 0;
    body.x = x + across;
    body.y = y + down;
    // Most moves enter no new cell. A remainder of whole numbers finds that out, and a board is quick to work it out.
    const roomAcross = SLACK + (across > 0 ? this.across.length - x - width : x);
    if ((roomAcross | 0) % this.across.cellSize < (across > 0 ? across : -across)) {
      const wall = this.across.findWall(roomAcross, across, y, y + height);
      if (wall !== NO_WALL) {
        body.x = across > 0 ? wall - width : wall;
        sides = across > 0 ? Side.right : Side.left;
      }
    }
    const roomDown = SLACK + (down > 0 ? this.down.length - y - height : y);
    if ((roomDown | 0) % this.down.cellSize < (down > 0 ? down : -down)) {
      const wall = this.down.findWall(roomDown, down, body.x, body.x + width);
      if (wall !== NO_WALL) {
        body.y = down > 0 ? wall - height : wall;
        sides |= down > 0 ? Side.bottom : Side.top;
      }
    }
    return sides;
  }

  /** Whether a cell is in the map. */
  private contains(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.data.columns && row < this.data.rows;
  }

  /** The tile in a cell of the layer at an index. */
  private read(layer: number, column: number, row: number): number {
    return this.contains(column, row) ? this.layers[layer].tileAt(column, row) : 0;
  }
}
