import { CellChanges } from "./cell-changes";
import { EMPTY_CELL_CODE } from "./map-data";

/**
 * To call a method of a text or of a built-in function, XS first wraps it in a new object. This function is wrapped
 * once and then handed the text, so that reading a cell makes no garbage.
 */
const charCodeAt: (this: string, index: number) => number = Object(String.prototype.charCodeAt);

/** The cells of one layer of a map in play. Every cell that it is asked about must lie inside the map. */
export class LayerCells {
  /** The cells that the game has changed, if there are any. */
  changes: CellChanges | undefined = undefined;

  /** Starts with the rows of an imported layer. */
  constructor(
    private readonly rows: readonly string[],
    private readonly columns: number,
  ) {}

  /** The tile in a cell. */
  tileAt(column: number, row: number): number {
    if (this.changes) {
      const changed = this.changes.get(row * this.columns + column);
      if (changed >= 0) return changed;
    }
    return charCodeAt.call(this.rows[row], column) - EMPTY_CELL_CODE;
  }

  /** Puts a tile in a cell. */
  setTile(column: number, row: number, tile: number): void {
    if (this.tileAt(column, row) === tile) return;
    this.changes ??= new CellChanges();
    this.changes.set(row * this.columns + column, tile);
  }
}
