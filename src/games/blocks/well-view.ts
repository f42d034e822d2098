import { frozen } from "engine/frozen";
import type { Stage } from "engine/stage";
import { NO_TILE, TileGrid } from "engine/tile-grid";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import { CELL, ROW_ZERO_Y, WELL_HEIGHT, WELL_LEFT, WELL_TOP, WELL_WIDTH } from "./layout";
import { PieceSprite } from "./piece-sprite";
import { CLEAR_TICKS, END_TICKS, Phase, type Round } from "./round";
import { KINDS } from "./shapes";
import { COLUMNS, HIDDEN_ROWS, NO_CRATE, ROWS, VISIBLE_ROWS } from "./well";

/** A crate's tile is its kind, and `NO_CRATE` equals `NO_TILE`, so rows are copied from the well as they are. */
const TILES = frozen([...ART.crates, ART.flash, ART.sparkle, ART.abandoned]);
const FLASH_TILE = KINDS;
const SPARKLE_TILE = KINDS + 1;
const ABANDONED_TILE = KINDS + 2;

/** How long a piece shines as it locks. */
const FLASH_TICKS = 3;

/** Full rows go from the middle outwards, a pair of columns in each beat of two ticks. */
const HALF_COLUMNS = COLUMNS >> 1;
const BEAT_SHIFT = 1;

/** Painting a whole stack takes longer than a frame, so it comes down this many rows at a time. */
const ROWS_PER_FRAME = 4;

/** Shows the well: the stack, the piece, its landing marker, and rows as they clear. */
export class WellView {
  /** Where the piece was last drawn. */
  private shownY = 0;
  private hasMoved = false;
  private flashTicksLeft = 0;
  /** Rows from `staleTop` down to `staleBottom` still show the stack as it was before a clear. */
  private staleBottom = -1;
  private staleTop = 0;
  private beatsShown = 0;
  private abandonedTop = ROWS;
  private readonly grid: TileGrid;
  private readonly marker: PieceSprite;
  private readonly piece: PieceSprite;
  private readonly dust: Flipbook;

  /** Shows an empty well. */
  constructor(
    stage: Stage,
    private readonly round: Round,
  ) {
    stage.pattern(ART.wellWall, WELL_LEFT, WELL_TOP, WELL_WIDTH, WELL_HEIGHT);
    this.grid = new TileGrid(stage, TILES, WELL_LEFT, WELL_TOP, COLUMNS, VISIBLE_ROWS);
    this.marker = new PieceSprite(stage);
    this.piece = new PieceSprite(stage);
    this.dust = new Flipbook(stage, ART.dust, 4);
  }

  /** Dresses a piece that has just entered. */
  showNewPiece(): void {
    const kind = this.round.piece.kind;
    this.piece.setTile(ART.crates[kind]);
    this.marker.setTile(ART.markers[kind]);
    this.hasMoved = true;
  }

  /** Notes a shift or a turn, for the next `draw`. */
  noteMove(): void {
    this.hasMoved = true;
  }

  /** Makes the piece shine where it locked, and raises dust if it was dropped. */
  showLock(wasDropped: boolean): void {
    const { shape, x, y } = this.round.piece;
    const sprite = this.piece;
    this.marker.show(false);
    sprite.setTile(ART.flash);
    sprite.place(shape, WELL_LEFT + x * CELL, ROW_ZERO_Y + y * CELL);
    if (wasDropped) this.dust.play(sprite.x + (sprite.width >> 1), sprite.y + sprite.height - (CELL >> 1));
    this.flashTicksLeft = FLASH_TICKS;
    this.beatsShown = 0;
    this.hasMoved = true;
  }

  /** Notes that the full rows are about to go, so that everything from the lowest of them up will move. */
  noteCollapse(): void {
    const { well, fullRows, fullCount } = this.round;
    this.staleTop = well.top > HIDDEN_ROWS ? well.top : HIDDEN_ROWS;
    this.staleBottom = fullRows[fullCount - 1];
  }

  /** Moves the passing effects on one tick. */
  step(): void {
    if (this.flashTicksLeft && --this.flashTicksLeft === 0) this.stackPiece();
    if (this.dust.visible) this.dust.step();
  }

  /** Shows the round. Returns true if that was enough work for one frame. */
  draw(): boolean {
    const round = this.round;
    const phase = round.phase;
    let isBusy = this.hasMoved;
    if (phase === Phase.falling) {
      if (isBusy || round.piece.y !== this.shownY) this.drawPiece();
    } else if (phase === Phase.clearing) isBusy = this.drawClearing() || isBusy;
    else if (phase === Phase.ending) this.drawEnding();
    this.hasMoved = false;
    if (this.staleBottom < this.staleTop) return isBusy;
    this.drawCollapse();
    return true;
  }

  /** Puts the piece and its marker where the rules have them. */
  private drawPiece(): void {
    const { shape, x, y, landingY } = this.round.piece;
    const left = WELL_LEFT + x * CELL;
    this.shownY = y;
    if (this.hasMoved) this.marker.place(shape, left, ROW_ZERO_Y + landingY * CELL);
    this.piece.place(shape, left, ROW_ZERO_Y + y * CELL);
  }

  /** Swaps the shining piece for crates in the stack. */
  private stackPiece(): void {
    const { shape, x, y, kind } = this.round.piece;
    const cells = shape.cells;
    this.piece.show(false);
    for (let index = 0; index < cells.length; index++) {
      const row = y + cells[index].y - HIDDEN_ROWS;
      if (row >= 0) this.grid.set(x + cells[index].x, row, kind);
    }
    this.hasMoved = true;
  }

  /** Sends a wave through the full rows: each crate flashes, sparkles and is gone. Returns true if it moved. */
  private drawClearing(): boolean {
    const beats = (CLEAR_TICKS - FLASH_TICKS - this.round.ticksLeft) >> BEAT_SHIFT;
    if (this.beatsShown >= beats) return false;
    for (; this.beatsShown < beats; this.beatsShown++) {
      for (let side = -1; side <= 1; side += 2) {
        this.fillFullRows(side, this.beatsShown, FLASH_TILE);
        this.fillFullRows(side, this.beatsShown - 1, SPARKLE_TILE);
        this.fillFullRows(side, this.beatsShown - 2, NO_TILE);
      }
    }
    return true;
  }

  /** Puts a tile in every full row, some columns to the left (-1) or right (1) of the middle. */
  private fillFullRows(side: number, distance: number, tile: number): void {
    if (distance < 0 || distance >= HALF_COLUMNS) return;
    const { fullRows, fullCount } = this.round;
    const column = side < 0 ? HALF_COLUMNS - 1 - distance : HALF_COLUMNS + distance;
    for (let index = 0; index < fullCount; index++) {
      if (fullRows[index] >= HIDDEN_ROWS) this.grid.set(column, fullRows[index] - HIDDEN_ROWS, tile);
    }
  }

  /** Brings the lowest stale rows up to date, so that the stack is seen to tumble into the gap. */
  private drawCollapse(): void {
    const crates = this.round.well.crates;
    for (let left = ROWS_PER_FRAME; left > 0 && this.staleBottom >= this.staleTop; left--) {
      this.grid.setRows(this.staleBottom - HIDDEN_ROWS, crates[this.staleBottom--]);
    }
  }

  /** Turns the stack grey, from the floor up. */
  private drawEnding(): void {
    const { well, ticksLeft } = this.round;
    const due = ROWS - ((END_TICKS - ticksLeft) >> BEAT_SHIFT);
    while (this.abandonedTop > due && this.abandonedTop > HIDDEN_ROWS) {
      const row = --this.abandonedTop;
      for (let column = 0; column < COLUMNS; column++) {
        if (well.crates[row][column] !== NO_CRATE) this.grid.set(column, row - HIDDEN_ROWS, ABANDONED_TILE);
      }
    }
  }
}
