import { frozen } from "engine/frozen";
import type { Stage } from "engine/stage";
import { NO_TILE, type TileGrid } from "engine/tile-grid";
import { Watch } from "engine/watch";
import { ART } from "./art";
import { CELL, ROW_ZERO_Y, WELL_HEIGHT, WELL_LEFT, WELL_TOP, WELL_WIDTH } from "./layout";
import { PieceView } from "./piece-view";
import { CLEAR_TICKS, Phase, type Round } from "./round";
import { KINDS } from "./shapes";
import { COLUMNS, HIDDEN_ROWS, NO_CRATE, ROWS, VISIBLE_ROWS, WALL_BITS } from "./well";

/** A crate's tile is its kind, and `NO_CRATE` equals `NO_TILE`, so rows are copied from the well as they are. */
const TILES = frozen([...ART.crates, ART.flash, ART.sparkle, ART.abandoned]);
const ABANDONED_TILE = KINDS + 2;

/** The tiles that a crate in a full row goes through: a flash, and then a sparkle. */
const WAVE: readonly number[] = frozen([KINDS, KINDS + 1]);

/** How long a piece shines as it locks. */
const FLASH_TICKS = 3;

/** In each beat of two ticks, a clear spreads by a column each way, and a lost stack turns grey by a row. */
const BEAT_SHIFT = 1;
const HALF_COLUMNS = COLUMNS >> 1;

/** Shows the well: the stack, the piece, its landing marker, and rows as they clear. */
export class WellView {
  private flashTicksLeft = 0;
  private readonly marker: PieceView;
  private readonly piece: PieceView;
  private readonly stackWatch = new Watch();
  private readonly clearWatch = new Watch();
  /** The row of crates that each row of the grid was copied from, and its mask when it was last shown. */
  private readonly shownRows: Uint8Array[];
  private readonly shownMasks: number[];
  private readonly grid: TileGrid;

  /** Shows an empty well. */
  constructor(
    stage: Stage,
    private readonly round: Round,
  ) {
    this.shownRows = round.well.crates.slice();
    this.shownMasks = round.well.masks.slice();
    stage.pattern(ART.wellWall, WELL_LEFT, WELL_TOP, WELL_WIDTH, WELL_HEIGHT);
    this.grid = stage.grid(TILES, WELL_LEFT, WELL_TOP, COLUMNS, VISIBLE_ROWS);
    this.marker = new PieceView(stage);
    this.piece = new PieceView(stage);
  }

  /** Makes the piece that has just locked shine for a moment. */
  flash(): void {
    this.flashTicksLeft = FLASH_TICKS;
  }

  /** Moves on one tick. */
  step(): void {
    if (this.flashTicksLeft) this.flashTicksLeft--;
  }

  /** Shows the well, some ticks after the game was lost, or 0 until then. */
  draw(endingTicks: number): void {
    const { phase, piece, pieces, ticksLeft } = this.round;
    const { shape, kind } = piece;
    const x = WELL_LEFT + (piece.x + shape.left) * CELL;
    const zeroY = ROW_ZERO_Y + shape.top * CELL;
    const isFalling = phase === Phase.falling;
    if (isFalling) this.marker.draw(shape, ART.markers[kind], x, zeroY + piece.landingY * CELL);
    else this.marker.card.show(false);
    if (isFalling || this.flashTicksLeft) {
      this.piece.draw(shape, isFalling ? ART.crates[kind] : ART.flash, x, zeroY + piece.y * CELL);
    } else this.piece.card.show(false);
    // The stack changes only as the round passes from one phase or piece to another.
    if (this.stackWatch.hasChanged(pieces, phase)) this.drawStack();
    if (phase === Phase.clearing) this.drawClear((CLEAR_TICKS - FLASH_TICKS - ticksLeft) >> BEAT_SHIFT);
    else if (phase === Phase.over) this.drawLoss(endingTicks >> BEAT_SHIFT);
  }

  /** Shows every crate. A row that has moved is copied whole, and one that has not is compared by its mask. */
  private drawStack(): void {
    const { grid, shownRows, shownMasks } = this;
    const { crates, masks } = this.round.well;
    for (let row = HIDDEN_ROWS; row < ROWS; row++) {
      const kinds = crates[row];
      let changed = (masks[row] ^ shownMasks[row]) >> WALL_BITS;
      if (kinds !== shownRows[row]) grid.setRows(row - HIDDEN_ROWS, kinds);
      else if (!changed) continue;
      else {
        for (let column = 0; changed; column++, changed >>= 1) {
          if (changed & 1) grid.set(column, row - HIDDEN_ROWS, kinds[column]);
        }
      }
      shownRows[row] = kinds;
      shownMasks[row] = masks[row];
    }
  }

  /** Shows a wave going out from the middle of the full rows: each crate flashes, sparkles and is gone. */
  private drawClear(beats: number): void {
    const { fullRows, fullCount, pieces } = this.round;
    if (!this.clearWatch.hasChanged(beats, pieces)) return;
    for (let distance = 0; distance < beats && distance < HALF_COLUMNS; distance++) {
      const tile = WAVE[beats - 1 - distance] ?? NO_TILE;
      for (let index = 0; index < fullCount; index++) {
        const line = fullRows[index] - HIDDEN_ROWS;
        if (line < 0) continue;
        this.grid.set(HALF_COLUMNS - 1 - distance, line, tile);
        this.grid.set(HALF_COLUMNS + distance, line, tile);
      }
    }
  }

  /** Shows the stack grey, for a row a beat from the floor up. */
  private drawLoss(beats: number): void {
    const { shownRows } = this;
    for (let row = ROWS - 1; row >= ROWS - beats && row >= HIDDEN_ROWS; row--) {
      const kinds = this.round.well.crates[row];
      if (shownRows[row] !== kinds) continue;
      shownRows[row] = kinds.map((kind) => (kind === NO_CRATE ? NO_TILE : ABANDONED_TILE));
      this.grid.setRows(row - HIDDEN_ROWS, shownRows[row]);
    }
  }
}
