import type { Box } from "engine/box";
import { frozen } from "engine/frozen";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { NO_TILE, TileGrid } from "engine/tile-grid";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import type { Contest } from "./contest";
import { Goban } from "./goban";
import { BOARD_WIDTH, CELL, GRID_X, GRID_Y } from "./layout";
import { BLACK, columnOf, NO_POINT, PASS, pointAt, rowOf, SIZE, type Side, WHITE } from "./point";
import { PointSet } from "./point-set";

/** The tiles, and where each kind starts among them. Most kinds are Black's and then White's. */
const TILES = frozen([...ART.stone, ...ART.startled, ...ART.dead, ...ART.land, ...ART.burst, ART.barred, ART.star]);
const Tile = Object.freeze({ stone: 0, startled: 2, dead: 4, land: 6, burst: 8, barred: 10, star: 11, bare: 12 });

const STAR_POINTS: readonly number[] = frozen([22, 26, 44, 62, 66]);
const HALF_CELL = CELL >> 1;

/** Captured stones lie dazed, and then burst in two frames. */
const DAZED_TICKS = 14;
const BURST_FRAME_TICKS = 5;

/** No more tiles than this change in a frame. A big change sweeps down the board instead of stalling it. */
const TILES_PER_FRAME = 12;

/** Shows the board: its stones and their moods, the territory, and the cursor. */
export class BoardView {
  private readonly grid: TileGrid;
  /** The points that show each tile, so that only the differences are looked at. */
  private readonly shown = Array.from({ length: Tile.bare + 1 }, () => new PointSet());
  private readonly unlaid = new PointSet();
  private readonly wanted = new PointSet();
  private readonly changed = new PointSet();
  private tilesLeft = 0;
  private readonly stars = new PointSet();
  /** The stones that were just captured, whose they were, and how much longer they show. */
  private readonly taken = new PointSet();
  private takenSide: Side = BLACK;
  private takenTicks = 0;
  private readonly lastMove: Sprite;
  private readonly rails: readonly Box[];
  private readonly arrow: Sprite;
  private readonly brackets: Sprite;
  private readonly held: Sprite;
  private readonly landing: Flipbook;

  /** Sets out an empty board. */
  constructor(
    stage: Stage,
    private readonly contest: Contest,
  ) {
    new Goban(stage);
    this.grid = new TileGrid(stage, TILES, GRID_X, GRID_Y, SIZE, SIZE);
    this.lastMove = stage.sprite(ART.lastMove).show(false);
    this.rails = [0, 1].map(() => stage.box(Colour.red, 0, 0, BOARD_WIDTH - 2, 2).show(false));
    this.arrow = stage.sprite(ART.rowArrow).show(false);
    this.held = stage.sprite(ART.held[BLACK]).show(false);
    this.brackets = stage.sprite(ART.brackets).show(false);
    this.landing = new Flipbook(stage, ART.burst, BURST_FRAME_TICKS);
    for (const point of STAR_POINTS) this.stars.flip(point);
    this.shown[Tile.bare].allBut(this.stars);
  }

  /** The point under a pixel, or `NO_POINT`. */
  pointUnder(x: number, y: number): number {
    const cell = this.grid.cellAt(x, y);
    return cell < 0 ? NO_POINT : pointAt(cell % SIZE, divide(cell, SIZE));
  }

  /** Starts to show a stone landing, and its captives vanishing. */
  showMove(point: number, victim: Side): void {
    this.landing.play(centreX(point), centreY(point));
    this.takenSide = victim;
    this.takenTicks =
      this.taken.copy(this.contest.match.board.captured).first() < 0 ? 0 : DAZED_TICKS + 2 * BURST_FRAME_TICKS;
  }

  /** Moves the animations on. Returns whether the stones need drawing again. */
  step(): boolean {
    if (this.landing.visible) this.landing.step();
    return (
      this.takenTicks > 0 && --this.takenTicks <= 2 * BURST_FRAME_TICKS && this.takenTicks % BURST_FRAME_TICKS === 0
    );
  }

  /**
   * Shows the position, which must be measured. While marking, the chain at the cursor is startled.
   * Returns false if there is more to show in the next frame.
   */
  drawStones(cursor: number): boolean {
    const { match, outlook, phase } = this.contest;
    const { board, history } = match;
    const { wanted, takenTicks } = this;
    const isMarking = phase === "marking";
    const isChainPicked = isMarking && cursor >= 0 && !board.empty.has(cursor);
    if (isChainPicked) board.trace(cursor, board.ownerOf(cursor));
    const startled = isChainPicked ? board.chain : isMarking ? null : outlook.inAtari;
    const burstFrame =
      takenTicks > 2 * BURST_FRAME_TICKS || takenTicks === 0 ? -1 : takenTicks > BURST_FRAME_TICKS ? 0 : 1;
    this.tilesLeft = TILES_PER_FRAME;
    this.taken.keep(board.empty);
    this.unlaid.allBut(wanted.clear());
    for (let side: Side = BLACK; side <= WHITE; side++) {
      const stones = board.stones[side];
      wanted.copy(match.dead).keep(stones);
      if (takenTicks > 0 && burstFrame < 0 && side === this.takenSide) wanted.add(this.taken);
      this.lay(Tile.dead + side, wanted);
      this.lay(Tile.startled + side, startled && wanted.copy(startled).keep(stones));
      this.lay(Tile.stone + side, stones);
    }
    this.lay(Tile.burst, burstFrame === 0 ? this.taken : null);
    this.lay(Tile.burst + 1, burstFrame === 1 ? this.taken : null);
    this.lay(Tile.land + BLACK, isMarking ? match.area.points[BLACK] : null);
    this.lay(Tile.land + WHITE, isMarking ? match.area.points[WHITE] : null);
    this.lay(Tile.barred, phase === "choosing" ? outlook.barred : null);
    this.lay(Tile.star, this.stars);
    this.lay(Tile.bare, board.empty);
    const last = isMarking ? PASS : history.lastMove;
    if (this.lastMove.show(last !== PASS).visible) this.lastMove.centreOn(centreX(last), centreY(last));
    return this.tilesLeft > 0;
  }

  /** Shows the cursor round a point's row, round the point itself, or both. With `NO_POINT` it hides. */
  drawCursor(point: number, showsRow: boolean, showsPoint: boolean): void {
    const { match, outlook, phase } = this.contest;
    const hasRow = point >= 0 && showsRow;
    const hasPoint = point >= 0 && showsPoint;
    const x = centreX(point);
    const y = centreY(point);
    this.rails.forEach((rail, index) => {
      rail.show(hasRow).setColour(hasPoint ? Colour.wood : Colour.red);
      if (hasRow) rail.moveTo(1, y - HALF_CELL - 1 + index * CELL);
    });
    if (this.arrow.show(hasRow && !hasPoint).visible) this.arrow.centreOn(GRID_X + SIZE * CELL, y);
    if (this.brackets.show(hasPoint).visible) this.brackets.centreOn(x, y);
    if (!this.held.show(hasPoint && phase === "choosing" && outlook.legal.has(point)).visible) return;
    this.held.setPicture(ART.held[match.turn]);
    this.held.centreOn(x, y);
  }

  /** Puts a tile on those of some points that have none yet in this drawing. */
  private lay(tile: number, points: PointSet | null): void {
    const shown = this.shown[tile];
    if (!points) {
      shown.clear();
      return;
    }
    const { changed, unlaid } = this;
    changed.copy(points).keep(unlaid).drop(shown);
    unlaid.drop(shown.copy(points).keep(unlaid));
    for (let point = changed.first(); point >= 0 && this.tilesLeft > 0; point = changed.flip(point).first()) {
      this.grid.set(columnOf(point), rowOf(point), tile === Tile.bare ? NO_TILE : tile);
      this.tilesLeft--;
    }
    shown.drop(changed);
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
