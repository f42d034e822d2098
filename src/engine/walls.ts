import type { LayerCells } from "./layer-cells";
import type { MapData } from "./map-data";

/** Sums of fractions are never exact, so a body that is less than this far into a cell is taken to be outside it. */
export const SLACK = 1 / 1024;

/** What `findWall` returns if nothing is in the way. No wall has a negative place. */
export const NO_WALL = -1;

/** A layer that can have a solid cell. Such layers form a chain, which XS goes through much faster than a list. */
export interface SolidLayer {
  readonly cells: LayerCells;
  /** By each tile's number, 1 if it is solid on this layer. */
  readonly solids: Uint8Array;
  readonly next: SolidLayer | undefined;
}

/** One of a map's two directions. */
interface Axis {
  /** The lengths in pixels of a cell and of the map. */
  readonly cellSize: number;
  readonly length: number;
  readonly cellCount: number;
}

/**
 * Chains the layers on which any tile would be solid, and returns the first. A tile's own `solid` counts before its
 * layer's, except that nothing is solid on a layer whose `solid` is false.
 */
export function chainSolidLayers({ layers, tiles }: MapData, cells: readonly LayerCells[]): SolidLayer | undefined {
  let first: SolidLayer | undefined;
  layers.forEach(({ properties }, index) => {
    const solids = new Uint8Array(tiles.length);
    for (let tile = 1; tile < tiles.length; tile++)
      solids[tile] = (tiles[tile].properties.solid ?? properties.solid) ? 1 : 0;
    if (properties.solid ?? solids.includes(1)) first = { cells: cells[index], solids, next: first };
  });
  return first;
}

/** A map's solid cells as a body meets them along one axis: a column at a time, or a row at a time. */
export class Walls implements Axis {
  readonly cellSize: number;
  readonly length: number;
  readonly cellCount: number;
  private readonly otherAxis: Axis;
  private readonly isAcross: boolean;
  private readonly firstLayer: SolidLayer | undefined;

  /** Looks at the solid layers of a map in one direction. */
  constructor(data: MapData, direction: "across" | "down", firstLayer: SolidLayer | undefined) {
    const across = { cellSize: data.tileWidth, length: data.width, cellCount: data.columns };
    const down = { cellSize: data.tileHeight, length: data.height, cellCount: data.rows };
    this.isAcross = direction === "across";
    const axis = this.isAcross ? across : down;
    this.cellSize = axis.cellSize;
    this.length = axis.length;
    this.cellCount = axis.cellCount;
    this.otherAxis = this.isAcross ? down : across;
    this.firstLayer = firstLayer;
  }

  /**
   * The place at which a body's leading edge would meet a solid cell within a distance, or `NO_WALL`. The edge is `room`
   * from the end of the map that it is heading for, and runs from `start` to `end` on the other axis.
   */
  findWall(room: number, distance: number, start: number, end: number): number {
    const other = this.otherAxis;
    if (start >= other.length || end < SLACK) return NO_WALL;
    const first = start > 0 ? ((start + SLACK) / other.cellSize) | 0 : 0;
    const last = end < other.length ? ((end - SLACK) / other.cellSize) | 0 : other.cellCount - 1;
    const { cellSize, cellCount } = this;
    const roomAfter = distance > 0 ? room - distance : room + distance;
    // The columns or rows that still lie ahead are counted down, which works alike for both ways along the axis.
    let ahead = room < this.length ? (room / cellSize) | 0 : cellCount;
    for (; ahead > 0 && ahead * cellSize > roomAfter; ahead--) {
      const line = distance > 0 ? cellCount - ahead : ahead - 1;
      for (let layer = this.firstLayer; layer; layer = layer.next) {
        for (let cell = first; cell <= last; cell++) {
          const tile = this.isAcross ? layer.cells.tileAt(line, cell) : layer.cells.tileAt(cell, line);
          if (layer.solids[tile]) return (distance > 0 ? line : line + 1) * cellSize;
        }
      }
    }
    return NO_WALL;
  }
}
