import { frozen, NO_TILE, type Picture } from "rifle-range/engine";
import { ART } from "./art";
import { BLACK, SIZE, WHITE } from "./point";
import { PointSet } from "./point-set";
import type { Rules } from "./rules";

/** What a point can show, and where each kind starts in that list. Most kinds are Black's and then White's. */
export const TILES: readonly Picture[] = frozen([
  ...ART.stone,
  ...ART.startled,
  ...ART.dead,
  ...ART.land,
  ...ART.burst,
  ART.barred,
  ART.star,
]);
export const Tile = frozen({ stone: 0, startled: 2, dead: 4, land: 6, burst: 8, barred: 10, star: 11 });

/** The star points of each row, as a bit for each column. */
const STARS: readonly number[] = frozen([0, 0, 0b001000100, 0, 0b000010000, 0, 0b001000100, 0, 0]);

/** The board as a grid of tiles: its stones and their moods, the territory, and the points that are barred. */
export class Tiles {
  readonly cells = new Uint8Array(SIZE * SIZE);
  /** The stones that look worried: those in atari, or while marking, the chain at the cursor. */
  private readonly startled = new PointSet();

  /** Shows the board of a game. */
  constructor(private readonly rules: Rules) {}

  /** Lays every point. The cursor may be at `NO_POINT`, and the stones just captured may have `NO_TILE`. */
  lay(cursor: number, captiveTile: number): void {
    const { match, outlook, phase } = this.rules;
    const { board } = match;
    if (phase !== "marking") this.startled.copy(outlook.inAtari);
    else if (cursor < 0 || board.empty.has(cursor)) this.startled.clear();
    else this.startled.only(cursor).flood(board.stones[board.ownerOf(cursor)]);
    for (let row = 0; row < SIZE; row++) this.layRow(row, captiveTile);
  }

  /** Puts the right tile on every point of a row. It reads the sets a row at a time, as calls are dear on XS. */
  private layRow(row: number, captiveTile: number): void {
    const { match, outlook, phase } = this.rules;
    const { board, area } = match;
    const { cells } = this;
    const white = board.stones[WHITE].rowBits(row);
    const stones = board.stones[BLACK].rowBits(row) | white;
    const dead = match.dead.rowBits(row);
    const startled = this.startled.rowBits(row);
    const captives = captiveTile === NO_TILE ? 0 : board.captured.rowBits(row);
    const whiteLand = phase === "marking" ? area.points[WHITE].rowBits(row) : 0;
    const land = phase === "marking" ? area.points[BLACK].rowBits(row) | whiteLand : 0;
    const barred = phase === "choosing" ? outlook.barred.rowBits(row) : 0;
    for (let cell = row * SIZE, end = cell + SIZE, bit = 1; cell < end; cell++, bit <<= 1) {
      let tile = NO_TILE;
      if (stones & bit) {
        tile = (dead & bit ? Tile.dead : startled & bit ? Tile.startled : Tile.stone) + (white & bit ? WHITE : BLACK);
      } else if (captives & bit) tile = captiveTile;
      else if (land & bit) tile = Tile.land + (whiteLand & bit ? WHITE : BLACK);
      else if (barred & bit) tile = Tile.barred;
      else if (STARS[row] & bit) tile = Tile.star;
      cells[cell] = tile;
    }
  }
}
