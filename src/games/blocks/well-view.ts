import { frozen } from "engine/frozen";
import type { Stage } from "engine/stage";
import { NO_TILE, type TileGrid } from "engine/tile-grid";
import { Watch } from "engine/watch";
import { ART } from "./art";
import { CELL, ROW_ZERO_Y, WELL_HEIGHT, WELL_LEFT, WELL_TOP, WELL_WIDTH } from "./layout";
import { PieceView } from "./piece-view";
import { CLEAR_TICKS, Phase, type Round } from "./round";
import { KINDS } from "./shapes";
import { COLUMNS, FULL_MASK, HIDDEN_ROWS, NO_CRATE, ROWS, VISIBLE_ROWS } from "./well";

/** A crate's tile is its kind, and `NO_CRATE` equals `NO_TILE`, so rows are copied from the well as they are. */
const TILES = frozen([...ART.crates, ART.flash, ART.sparkle, ART.abandoned]);
const FLASH_TILE = KINDS;
const SPARKLE_TILE = KINDS + 1;
const ABANDONED_TILE = KINDS + 2;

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
  private readonly rowWatches = Array.from({ length: VISIBLE_ROWS }, () => new Watch());
  private readonly grid: TileGrid;

  /** Shows an empty well. */
  constructor(
    stage: Stage,
    private readonly round: Round,
  ) {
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
    const clearBeats = phase === Phase.clearing ? (CLEAR_TICKS - FLASH_TICKS - ticksLeft) >> BEAT_SHIFT : 0;
    const greyTop = ROWS - (endingTicks >> BEAT_SHIFT);
    // The stack changes only as the round passes from one phase or piece to another.
    if (this.stackWatch.hasChanged(pieces, phase, clearBeats, greyTop)) this.drawStack(clearBeats, greyTop);
  }

  /** Shows every row: grey from `greyTop` down, some beats into its clear if it is full, and otherwise as it is. */
  private drawStack(clearBeats: number, greyTop: number): void {
    const { crates, masks } = this.round.well;
    for (let row = HIDDEN_ROWS; row < ROWS; row++) {
      const isFull = masks[row] === FULL_MASK;
      const isGrey = row >= greyTop;
      const line = row - HIDDEN_ROWS;
      if (!this.rowWatches[line].hasChanged(crates[row], masks[row], isFull && clearBeats, isGrey)) continue;
      if (isFull) this.drawFullRow(line, crates[row], clearBeats);
      else if (isGrey) this.drawGreyRow(line, crates[row]);
      else this.grid.setRows(line, crates[row]);
    }
  }

  /** Shows a wave going out from the middle of a full row: each crate flashes, sparkles and is gone. */
  private drawFullRow(line: number, kinds: Uint8Array, beats: number): void {
    for (let column = 0; column < COLUMNS; column++) {
      const age = beats - (column < HALF_COLUMNS ? HALF_COLUMNS - 1 - column : column - HALF_COLUMNS);
      this.grid.set(
        column,
        line,
        age <= 0 ? kinds[column] : age === 1 ? FLASH_TILE : age === 2 ? SPARKLE_TILE : NO_TILE,
      );
    }
  }

  /** Shows a row's crates as abandoned. */
  private drawGreyRow(line: number, kinds: Uint8Array): void {
    for (let column = 0; column < COLUMNS; column++) {
      this.grid.set(column, line, kinds[column] === NO_CRATE ? NO_TILE : ABANDONED_TILE);
    }
  }
}
