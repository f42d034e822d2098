import type { Box } from "engine/box";
import { frozen } from "engine/frozen";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { NO_TILE, type TileGrid } from "engine/tile-grid";
import { Watch } from "engine/watch";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import type { Contest } from "./contest";
import { addGoban } from "./goban";
import { BOARD_WIDTH, CELL, GRID_X, GRID_Y } from "./layout";
import { BLACK, columnOf, NO_POINT, PASS, pointAt, rowOf, SIZE, WHITE } from "./point";
import { PointSet } from "./point-set";

/** The tiles, and where each kind starts among them. Most kinds are Black's and then White's. */
const TILES = frozen([...ART.stone, ...ART.startled, ...ART.dead, ...ART.land, ...ART.burst, ART.barred, ART.star]);
const Tile = Object.freeze({ stone: 0, startled: 2, dead: 4, land: 6, burst: 8, barred: 10, star: 11 });

/** The star points of each row, as a bit for each column. */
const STARS: readonly number[] = frozen([0, 0, 0b001000100, 0, 0b000010000, 0, 0b001000100, 0, 0]);
const HALF_CELL = CELL >> 1;

/** Captured stones lie dazed, and then burst in two frames. */
const DAZED_TICKS = 14;
const BURST_FRAME_TICKS = 5;
const CAPTURE_TICKS = DAZED_TICKS + 2 * BURST_FRAME_TICKS;

/** Shows the board: its stones and their moods, the territory, and the cursor. */
export class BoardView {
  private readonly grid: TileGrid;
  private readonly rowTiles = new Uint8Array(SIZE);
  private readonly position = new Watch();
  /** The stones that look worried: those in atari, or while marking, the chain at the cursor. */
  private readonly startled = new PointSet();
  private ticksSinceCapture = CAPTURE_TICKS;
  private readonly lastMove: Sprite;
  private readonly upperRail: Box;
  private readonly lowerRail: Box;
  private readonly arrow: Sprite;
  private readonly brackets: Sprite;
  private readonly held: Sprite;
  private readonly landing: Flipbook;

  /** Sets out an empty board. */
  constructor(
    stage: Stage,
    private readonly contest: Contest,
  ) {
    addGoban(stage);
    this.grid = stage.grid(TILES, GRID_X, GRID_Y, SIZE, SIZE);
    this.lastMove = stage.sprite(ART.lastMove);
    this.upperRail = stage.box(Colour.red, 0, 0, BOARD_WIDTH - 2, 2);
    this.lowerRail = stage.box(Colour.red, 0, 0, BOARD_WIDTH - 2, 2);
    this.arrow = stage.sprite(ART.rowArrow);
    this.held = stage.sprite(ART.held[BLACK]);
    this.brackets = stage.sprite(ART.brackets);
    this.landing = new Flipbook(stage, ART.burst, BURST_FRAME_TICKS);
  }

  /** The point under a pixel, or `NO_POINT`. */
  pointUnder(x: number, y: number): number {
    const cell = this.grid.cellAt(x, y);
    return cell < 0 ? NO_POINT : pointAt(cell % SIZE, divide(cell, SIZE));
  }

  /** Starts the animations of a stone landing, and of any captives vanishing. */
  animateMove(point: number, captures: boolean): void {
    this.landing.play(centreX(point), centreY(point));
    this.ticksSinceCapture = captures ? 0 : CAPTURE_TICKS;
  }

  /** Moves the captives' animation on. */
  step(): void {
    if (this.ticksSinceCapture < CAPTURE_TICKS) this.ticksSinceCapture++;
  }

  /** Shows the position, which must be measured, and the cursor, which may be at `NO_POINT`. */
  draw(cursor: number, showsRow: boolean, showsPoint: boolean): void {
    const { match, phase, positionId } = this.contest;
    const picked = phase === "marking" ? cursor : NO_POINT;
    const captiveTile = this.captiveTile();
    if (this.position.hasChanged(positionId, phase, picked, captiveTile)) {
      this.findStartled(picked);
      for (let row = 0; row < SIZE; row++) this.drawRow(row, captiveTile);
      const last = phase === "marking" ? PASS : match.history.lastMove;
      if (this.lastMove.show(last !== PASS).visible) this.lastMove.centreOn(centreX(last), centreY(last));
    }
    this.drawCursor(cursor, cursor >= 0 && showsRow, cursor >= 0 && showsPoint);
  }

  /** What the stones that were just captured look like now. They belong to the side to move. */
  private captiveTile(): number {
    const ticks = this.ticksSinceCapture;
    if (ticks === CAPTURE_TICKS) return NO_TILE;
    if (ticks < DAZED_TICKS) return Tile.dead + this.contest.match.turn;
    return Tile.burst + divide(ticks - DAZED_TICKS, BURST_FRAME_TICKS);
  }

  /** Works out which stones look worried. */
  private findStartled(picked: number): void {
    const { match, outlook, phase } = this.contest;
    const { board } = match;
    if (phase !== "marking") this.startled.copy(outlook.inAtari);
    else if (picked < 0 || board.empty.has(picked)) this.startled.clear();
    else this.startled.only(picked).flood(board.stones[board.ownerOf(picked)]);
  }

  /** Puts the right tile on every point of a row. It reads the sets a row at a time, as calls are dear on XS. */
  private drawRow(row: number, captiveTile: number): void {
    const { match, outlook, phase } = this.contest;
    const { board, area } = match;
    const { rowTiles } = this;
    const white = board.stones[WHITE].rowBits(row);
    const stones = board.stones[BLACK].rowBits(row) | white;
    const dead = match.dead.rowBits(row);
    const startled = this.startled.rowBits(row);
    const captives = captiveTile === NO_TILE ? 0 : board.captured.rowBits(row);
    const whiteLand = phase === "marking" ? area.points[WHITE].rowBits(row) : 0;
    const land = phase === "marking" ? area.points[BLACK].rowBits(row) | whiteLand : 0;
    const barred = phase === "choosing" ? outlook.barred.rowBits(row) : 0;
    for (let column = 0, bit = 1; column < SIZE; column++, bit <<= 1) {
      let tile = NO_TILE;
      if (stones & bit) {
        tile = (dead & bit ? Tile.dead : startled & bit ? Tile.startled : Tile.stone) + (white & bit ? WHITE : BLACK);
      } else if (captives & bit) tile = captiveTile;
      else if (land & bit) tile = Tile.land + (whiteLand & bit ? WHITE : BLACK);
      else if (barred & bit) tile = Tile.barred;
      else if (STARS[row] & bit) tile = Tile.star;
      rowTiles[column] = tile;
    }
    this.grid.setRows(row, rowTiles);
  }

  /** Shows the cursor round a point's row, round the point itself, both or neither. */
  private drawCursor(point: number, hasRow: boolean, hasPoint: boolean): void {
    const { match, outlook, phase } = this.contest;
    const { upperRail, lowerRail, arrow, brackets, held } = this;
    upperRail.show(hasRow);
    lowerRail.show(hasRow);
    arrow.show(hasRow && !hasPoint);
    brackets.show(hasPoint);
    held.show(hasPoint && phase === "choosing" && outlook.legal.has(point));
    if (point < 0) return;
    const x = centreX(point);
    const y = centreY(point);
    const railColour = hasPoint ? Colour.wood : Colour.red;
    upperRail.setColour(railColour);
    upperRail.moveTo(1, y - HALF_CELL - 1);
    lowerRail.setColour(railColour);
    lowerRail.moveTo(1, y + HALF_CELL);
    arrow.centreOn(GRID_X + SIZE * CELL, y);
    brackets.centreOn(x, y);
    held.setPicture(ART.held[match.turn]);
    held.centreOn(x, y);
  }
}

/** How far across the screen a point is. */
function centreX(point: number): number {
  return GRID_X + columnOf(point) * CELL + HALF_CELL;
}

/** How far down the screen a point is. */
function centreY(point: number): number {
  return GRID_Y + rowOf(point) * CELL + HALF_CELL;
}
