import { MAX_MAP_TILES, TILE_BITS } from "./map-data";

const FIRST_ROOM = 16;

/** The cells of one layer that a game has changed, at four bytes each, so that the rest can stay in flash. */
export class CellChanges {
  count = 0;
  /** Each is a cell's index above the bits of its tile, and they are in order. Only the first `count` are in use. */
  entries = new Int32Array(FIRST_ROOM);

  /** The tile that a cell was changed to, or -1. */
  get(cell: number): number {
    const at = this.placeOf(cell);
    return at < this.count && this.entries[at] >> TILE_BITS === cell ? this.entries[at] & MAX_MAP_TILES : -1;
  }

  /** Notes a cell's new tile. */
  set(cell: number, tile: number): void {
    const at = this.placeOf(cell);
    if (this.get(cell) < 0) {
      if (this.count === this.entries.length) {
        const larger = new Int32Array(this.count + (this.count >> 1));
        larger.set(this.entries);
        this.entries = larger;
      }
      this.entries.copyWithin(at + 1, at, this.count++);
    }
    this.entries[at] = (cell << TILE_BITS) | tile;
  }

  /** Where a cell's entry is, or would go. */
  private placeOf(cell: number): number {
    const { entries } = this;
    const least = cell << TILE_BITS;
    let low = 0;
    for (let high = this.count; low < high; ) {
      const middle = (low + high) >> 1;
      if (entries[middle] < least) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
