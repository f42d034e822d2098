import { Actor } from "./actor";
import type { Picture } from "./picture";
import type { Stage } from "./stage";
import { NO_TILE, type Surface } from "./surface";

export { NO_TILE };

/** Rows and columns of equal pictures. */
export class TileGrid extends Actor {
  private readonly cells: Uint8Array;
  readonly tileWidth: number;
  readonly tileHeight: number;

  /** Makes an empty grid. */
  constructor(
    stage: Stage,
    private readonly tiles: readonly Picture[],
    x: number,
    y: number,
    readonly columns: number,
    rows: number,
  ) {
    super(stage, x, y, columns * tiles[0].width, rows * tiles[0].height);
    this.cells = new Uint8Array(columns * rows).fill(NO_TILE);
    this.tileWidth = tiles[0].width;
    this.tileHeight = tiles[0].height;
  }

  get(column: number, row: number): number {
    return this.cells[row * this.columns + column];
  }

  set(column: number, row: number, tile: number): void {
    this.cells[row * this.columns + column] = tile;
  }

  fill(tile: number): void {
    this.cells.fill(tile);
  }

  setRows(firstRow: number, tiles: Uint8Array): void {
    this.cells.set(tiles, firstRow * this.columns);
  }

  cellAt(x: number, y: number): number {
    const across = x - this.x;
    const down = y - this.y;
    if (across < 0 || down < 0 || across >= this.width || down >= this.height) return -1;
    return ((down / this.tileHeight) | 0) * this.columns + ((across / this.tileWidth) | 0);
  }

  draw(surface: Surface): void {
    surface.grid(this.tiles, this.cells, this.columns, this.x, this.y);
  }
}
