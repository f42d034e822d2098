import { frozen, highestBit } from "rifle-range/engine";
import type { Minefield } from "./minefield";
import type { Size } from "./sizes";

/** What a cell can show, after the numbers from 0 to 8. Turf takes two places, and is laid as a chequerboard. */
export const Tile = frozen({ turf: 9, dented: 11, flag: 12, mine: 13, blown: 14, wrongFlag: 15, flower: 16 });

/** How many mines there are in three cells side by side, by their three bits. */
const MINES_IN: readonly number[] = frozen([0, 1, 1, 2, 1, 2, 2, 3]);

/** The tiles of a covered board, in reading order. */
export function turfOf({ columns, rows }: Size): Uint8Array {
  const tiles = new Uint8Array(columns * rows);
  const stripes = Uint8Array.from({ length: columns + 1 }, (_, column) => Tile.turf + (column & 1));
  for (let row = 0; row < rows; row++) tiles.set(stripes.subarray(row & 1, columns + (row & 1)), row * columns);
  return tiles;
}

/** Brings the tiles of some columns of a row up to date. */
export function layTiles(field: Minefield, row: number, columns: number): void {
  const { tiles } = field;
  const start = (row - 1) * field.size.columns;
  const opened = field.opened[row];
  const above = field.mines[row - 1];
  const mines = field.mines[row];
  const below = field.mines[row + 1];
  for (let rest = columns; rest; ) {
    const at = highestBit(rest) - 1;
    const bit = 2 << at;
    rest ^= bit;
    // This is `numberAt`, written out because a saved board is counted whole in one frame.
    if (opened & ~mines & bit)
      tiles[start + at] = MINES_IN[(above >> at) & 7] + MINES_IN[(mines >> at) & 7] + MINES_IN[(below >> at) & 7];
    else if (opened & bit) tiles[start + at] = Tile.blown;
    else tiles[start + at] = field.flags[row] & bit ? Tile.flag : Tile.turf + ((at + 1 + row) & 1);
  }
}

/** Shows a row of a decided board. A won board's mines flower, and a lost one's mistakes are laid bare. */
export function revealRow({ size, tiles, mines, flags, opened, blownMine }: Minefield, row: number): void {
  const mineTile = blownMine ? Tile.mine : Tile.flower;
  for (let rest = (blownMine ? mines[row] ^ flags[row] : mines[row]) & ~opened[row]; rest; ) {
    const column = highestBit(rest);
    rest ^= 1 << column;
    tiles[(row - 1) * size.columns + column - 1] = mines[row] & (1 << column) ? mineTile : Tile.wrongFlag;
  }
}
