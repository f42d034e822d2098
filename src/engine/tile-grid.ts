import { Actor, type ActorHost } from "./actor";
import type { Display, Sheet } from "./display";
import { divide } from "./maths";
import type { Picture } from "./picture";

/** The tile that draws nothing. Every cell starts with it. */
export const NO_TILE = 255;

/** Rows and columns of equal pictures, at one byte a cell: a board, a wall, a well. */
export class TileGrid extends Actor {
  private readonly cells: Uint8Array;
  private readonly tiles: readonly Picture[];
  private readonly tileSheet: Sheet;
  /** The most display list that one tile takes. */
  private readonly tileBytes: number;
  readonly columns: number;
  readonly tileWidth: number;
  readonly tileHeight: number;

  /** Makes an empty grid. The tiles must be of one size. Those with no clear pixel are the fastest. */
  constructor(host: ActorHost, tiles: readonly Picture[], x: number, y: number, columns: number, rows: number) {
    const { width, height, sheet } = tiles[0];
    super(host, x, y, columns * width, rows * height);
    if (tiles.some((tile) => tile.sheet !== sheet || tile.width !== width || tile.height !== height)) {
      throw new Error("a grid's tiles must have one size and one sheet");
    }
    this.cells = new Uint8Array(columns * rows).fill(NO_TILE);
    this.tiles = tiles;
    this.tileSheet = host.sheet(sheet);
    this.tileBytes = tiles.reduce((most, tile) => Math.max(most, tile.bytes), 0);
    this.columns = columns;
    this.tileWidth = width;
    this.tileHeight = height;
  }

  /** The tile in a cell. */
  get(column: number, row: number): number {
    return this.cells[row * this.columns + column];
  }

  /** Puts a tile in a cell. Neighbouring cells that are set one after the other are sent as one rectangle. */
  set(column: number, row: number, tile: number): void {
    const index = row * this.columns + column;
    if (this.cells[index] === tile) return;
    this.cells[index] = tile;
    const { tileWidth, tileHeight } = this;
    this.repaintPart(column * tileWidth, row * tileHeight, (column + 1) * tileWidth, (row + 1) * tileHeight);
  }

  /** Puts one tile in every cell. */
  fill(tile: number): void {
    if (this.cells.every((old) => old === tile)) return;
    this.cells.fill(tile);
    this.repaint();
  }

  /** Copies whole rows in at once, which is far cheaper than setting their cells one by one. */
  setRows(firstRow: number, tiles: Uint8Array): void {
    const { cells, columns, tileHeight } = this;
    const start = firstRow * columns;
    let first = 0;
    let end = tiles.length;
    while (first < end && cells[start + first] === tiles[first]) first++;
    if (first === end) return;
    while (cells[start + end - 1] === tiles[end - 1]) end--;
    cells.set(tiles, start);
    const row = divide(first, columns);
    const top = (firstRow + row) * tileHeight;
    const bottom = (firstRow + divide(end - 1, columns) + 1) * tileHeight;
    const rowStart = row * columns;
    if (end - rowStart > columns) this.repaintPart(0, top, this.width, bottom);
    else this.repaintPart((first - rowStart) * this.tileWidth, top, (end - rowStart) * this.tileWidth, bottom);
  }

  /** The index (`row * columns + column`) of the cell at a point, or -1. */
  cellAt(x: number, y: number): number {
    const across = x - this.x;
    const down = y - this.y;
    if (across < 0 || down < 0 || across >= this.width || down >= this.height) return -1;
    return ((down / this.tileHeight) | 0) * this.columns + ((across / this.tileWidth) | 0);
  }

  /** Draws the cells that the area touches. */
  override draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    const { x, y, cells, tiles, tileSheet: sheet, columns, tileWidth: width, tileHeight: height } = this;
    const firstColumn = left > x ? ((left - x) / width) | 0 : 0;
    const firstRow = top > y ? ((top - y) / height) | 0 : 0;
    const startX = x + firstColumn * width;
    const endX = right < x + this.width ? right : x + this.width;
    const endY = bottom < y + this.height ? bottom : y + this.height;
    let rowStart = firstRow * columns + firstColumn;
    let drawn = 0;
    for (let cellY = y + firstRow * height; cellY < endY; cellY += height, rowStart += columns) {
      for (let cellX = startX, index = rowStart; cellX < endX; cellX += width) {
        const tile = cells[index++];
        if (tile === NO_TILE) continue;
        display.drawText(tiles[tile].pieces, sheet, 0, cellX, cellY);
        drawn++;
      }
    }
    return drawn * this.tileBytes;
  }
}
