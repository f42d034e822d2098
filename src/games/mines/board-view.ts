import { frozen } from "engine/frozen";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Pointer } from "engine/pointer";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import type { TileGrid } from "engine/tile-grid";
import { Watch } from "engine/watch";
import { Flipbook } from "engine/widgets/flipbook";
import { Outline } from "engine/widgets/outline";
import { ART } from "./art";
import { COLUMN_MASK, cellAt, NO_CELL, ROW_SHIFT } from "./cells";
import type { Cursor } from "./cursor";
import type { Minefield } from "./minefield";
import { LAYOUTS, type Layout, setScene } from "./scenery";

/** Places in each list of tiles, after the numbers from 0 to 8. Turf takes two, laid as a chequerboard. */
const Tile = frozen({ turf: 9, dented: 11, flag: 12, mine: 13, blown: 14, wrongFlag: 15, flower: 16 });

/** How many mines there are in three cells side by side, by their three bits. */
const MINES_IN: readonly number[] = frozen([0, 1, 1, 2, 1, 2, 2, 3]);

const CURSOR_LINE_PIXELS = 2;

/** How far the cursor's arrows reach outside the cell. They stop short of hiding a neighbour's digit. */
const ARROW_REACH_PIXELS = 4;

/** Shows the board in its scene, with the cursor and what flies about. */
export class BoardView {
  readonly earth: Flipbook;
  readonly glint: Flipbook;
  readonly blast: Flipbook;
  private readonly layout: Layout;
  private readonly grid: TileGrid;
  private readonly rowWatches: readonly Watch[];
  private readonly rowTiles: Uint8Array;
  private readonly outline: Outline;
  private readonly backArrow: Sprite;
  private readonly onArrow: Sprite;

  /** Sets the scene. */
  constructor(
    stage: Stage,
    private readonly field: Minefield,
  ) {
    const { id, columns, rows } = field.size;
    this.layout = LAYOUTS[id];
    const { tiles, arrows, x, y } = this.layout;
    setScene(stage, this.layout, columns * tiles[0].width, rows * tiles[0].height);
    this.grid = stage.grid(tiles, x, y, columns, rows);
    this.rowWatches = Array.from({ length: rows }, () => new Watch());
    this.rowTiles = new Uint8Array(columns);
    this.outline = new Outline(stage, CURSOR_LINE_PIXELS, Colour.ink);
    this.backArrow = stage.sprite(arrows.left);
    this.onArrow = stage.sprite(arrows.right);
    this.earth = new Flipbook(stage, ART.earth, 5);
    this.glint = new Flipbook(stage, ART.glint, 5);
    this.blast = new Flipbook(stage, ART.blast, 8);
  }

  /** The cell at a point, or `NO_CELL`. */
  cellUnder(x: number, y: number): number {
    const index = this.grid.cellAt(x, y);
    const columns = this.grid.columns;
    return index < 0 ? NO_CELL : cellAt(1 + (index % columns), 1 + divide(index, columns));
  }

  /** Whether the pointer is on a cell, or within some pixels of it. */
  isNear(cell: number, pointer: Pointer, margin: number): boolean {
    const side = this.grid.tileWidth + 2 * margin;
    return pointer.isIn(this.leftOf(cell) - margin, this.topOf(cell) - margin, side, side);
  }

  /** Plays an effect on the middle of a cell. */
  playOn(cell: number, effect: Flipbook): void {
    const half = this.grid.tileWidth >> 1;
    effect.play(this.leftOf(cell) + half, this.topOf(cell) + half);
  }

  /** Shows every cell, and the cursor if there is one. A pressed cell is dented, and the top rows may show their mines. */
  draw(cursor: Cursor | null, pressedCell: number, revealedRows: number): void {
    const { opened, flags } = this.field;
    const watches = this.rowWatches;
    for (let row = 1, rows = watches.length; row <= rows; row++) {
      const pressed = row === pressedCell >> ROW_SHIFT ? 1 << (pressedCell & COLUMN_MASK) : 0;
      const isRevealed = row <= revealedRows;
      if (watches[row - 1].hasChanged(opened[row], flags[row], pressed, isRevealed))
        this.drawRow(row, pressed, isRevealed);
    }
    const hasArrows = cursor !== null && cursor.cell !== pressedCell;
    this.backArrow.show(hasArrows);
    this.onArrow.show(hasArrows);
    if (cursor) this.drawCursor(cursor, hasArrows ? Colour.magenta : Colour.orange);
    else this.outline.hide();
  }

  /** Shows one row. Once revealed, a won board's mines flower, and a lost one's mistakes are laid bare. */
  private drawRow(row: number, pressed: number, isRevealed: boolean): void {
    const { field, rowTiles } = this;
    const opened = field.opened[row];
    const flags = field.flags[row];
    const above = field.mines[row - 1];
    const mines = field.mines[row];
    const below = field.mines[row + 1];
    const revealed = isRevealed ? (field.blownMine ? mines ^ flags : mines) : 0;
    const mineTile = field.blownMine ? Tile.mine : Tile.flower;
    for (let at = 0, columns = rowTiles.length; at < columns; at++) {
      const bit = 2 << at;
      // This is `numberAt`, written out because a whole board is counted in one frame.
      if (opened & ~mines & bit)
        rowTiles[at] = MINES_IN[(above >> at) & 7] + MINES_IN[(mines >> at) & 7] + MINES_IN[(below >> at) & 7];
      else if (opened & bit) rowTiles[at] = Tile.blown;
      else if (revealed & bit) rowTiles[at] = mines & bit ? mineTile : Tile.wrongFlag;
      else if (flags & bit) rowTiles[at] = Tile.flag;
      else rowTiles[at] = pressed & bit ? Tile.dented : Tile.turf + ((at + 1 + row) & 1);
    }
    this.grid.setRows(row - 1, rowTiles);
  }

  /** Frames the cursor's cell, with arrows that show which way it will move. */
  private drawCursor({ cell, isVertical }: Cursor, colour: number): void {
    const { left, right, up, down } = this.layout.arrows;
    const x = this.leftOf(cell);
    const y = this.topOf(cell);
    // The frame takes in the line that parts the cell from the next.
    const side = this.grid.tileWidth + 1;
    const middle = (side - up.width) >> 1;
    const near = -ARROW_REACH_PIXELS;
    const far = side + ARROW_REACH_PIXELS - up.height;
    this.outline.surround(colour, x - 1, y - 1, side + 2, side + 2);
    this.backArrow.setPicture(isVertical ? up : left);
    this.backArrow.moveTo(x + (isVertical ? middle : near), y + (isVertical ? near : middle));
    this.onArrow.setPicture(isVertical ? down : right);
    this.onArrow.moveTo(x + (isVertical ? middle : far), y + (isVertical ? far : middle));
  }

  /** A cell's left edge on the screen. */
  private leftOf(cell: number): number {
    return this.grid.x + ((cell & COLUMN_MASK) - 1) * this.grid.tileWidth;
  }

  /** A cell's top edge on the screen. */
  private topOf(cell: number): number {
    return this.grid.y + ((cell >> ROW_SHIFT) - 1) * this.grid.tileHeight;
  }
}
