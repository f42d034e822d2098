import { highestBit } from "engine/bits";
import { divide } from "engine/maths";
import type { Pointer } from "engine/pointer";
import type { Stage } from "engine/stage";
import { NO_TILE, TileGrid } from "engine/tile-grid";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import { COLUMN_MASK, cellAt, NO_CELL, ROW_SHIFT } from "./cells";
import type { Cursor } from "./cursor";
import { CursorFrame } from "./cursor-frame";
import type { Minefield } from "./minefield";
import { addProps, LAYOUTS, setScene } from "./scenery";

/** Places in each list of tiles, after the numbers from 0 to 8. Turf takes two, laid as a chequerboard. */
const Tile = Object.freeze({ turf: 9, dented: 11, flag: 12, mine: 13, blown: 14, wrongFlag: 15, flower: 16 });

/** A whole scene is too much for one frame. The backdrop comes first, then the props, then a row of the board a frame. */
const PROPS_FRAME = 1;
const FIRST_ROW_FRAME = 2;

/** Shows the board in its scene, with the cursor and what flies about. The rules never see this. */
export class BoardView {
  private readonly grid: TileGrid;
  private readonly frame: CursorFrame;
  /** Earth from a dig, or the glint of a new flag. */
  private readonly earth: Flipbook;
  private readonly glint: Flipbook;
  private readonly blast: Flipbook;
  private dentedCell = NO_CELL;
  /** How many of the frames that build up the picture have been drawn. */
  private buildFrames = 0;

  /** Sets the backdrop. The rest follows over the first frames. */
  constructor(
    private readonly stage: Stage,
    private readonly field: Minefield,
  ) {
    const { id, columns, rows } = field.size;
    const layout = LAYOUTS[id];
    const cellPixels = layout.tiles[0].width;
    setScene(stage, layout, columns * cellPixels, rows * cellPixels);
    this.grid = new TileGrid(stage, layout.tiles, layout.x, layout.y, columns, rows).show(false);
    this.frame = new CursorFrame(stage, cellPixels, layout.arrows);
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

  /** Shows a cell as the player may know it. */
  showCell(cell: number): void {
    const field = this.field;
    const column = cell & COLUMN_MASK;
    const row = cell >> ROW_SHIFT;
    const bit = 1 << column;
    let tile: number;
    if (field.opened[row] & bit) tile = field.mines[row] & bit ? Tile.blown : field.numberAt(cell);
    else if (field.flags[row] & bit) tile = Tile.flag;
    else tile = cell === this.dentedCell ? Tile.dented : Tile.turf + ((column + row) & 1);
    this.grid.set(column - 1, row - 1, tile);
  }

  /** Shows the mines that a lost game missed in a row, and crosses out its wrong flags. */
  showMistakes(row: number): void {
    const { mines, covered, flags } = this.field;
    this.setTiles(row, mines[row] & covered[row], Tile.mine);
    this.setTiles(row, flags[row] & ~mines[row], Tile.wrongFlag);
  }

  /** Turns the mines of a row into flowers. */
  showFlowers(row: number): void {
    this.setTiles(row, this.field.mines[row], Tile.flower);
  }

  /** Throws up earth from a cell. */
  showDig(cell: number): void {
    this.playOn(cell, this.earth);
  }

  /** Shows a flag going in or coming out. */
  showFlag(cell: number): void {
    this.showCell(cell);
    this.playOn(cell, this.glint);
  }

  /** Blows up a mine. */
  showBlast(cell: number): void {
    this.playOn(cell, this.blast);
  }

  /** Takes the cursor away for good. */
  hideCursor(): void {
    this.frame.show(false);
  }

  /** Moves the passing effects on one tick. */
  step(): void {
    if (this.earth.visible) this.earth.step();
    if (this.glint.visible) this.glint.step();
    if (this.blast.visible) this.blast.step();
  }

  /** Shows the cursor, and dents the turf of the cell that is being pressed, if any. */
  draw({ cell, isVertical }: Cursor, pressedCell: number): void {
    if (this.buildFrames < FIRST_ROW_FRAME + this.field.size.rows) this.buildUp(this.buildFrames++);
    const before = this.dentedCell;
    if (pressedCell !== before) {
      this.dentedCell = pressedCell;
      if (before) this.showCell(before);
      if (pressedCell) this.showCell(pressedCell);
    }
    this.frame.surround(this.leftOf(cell), this.topOf(cell), isVertical, cell === pressedCell);
  }

  /** Adds one frame's share of the picture. A cell that a move has already shown is left alone. */
  private buildUp(frame: number): void {
    const grid = this.grid;
    if (frame === PROPS_FRAME) addProps(this.stage, LAYOUTS[this.field.size.id]);
    if (frame < FIRST_ROW_FRAME) return;
    const row = 1 + frame - FIRST_ROW_FRAME;
    grid.show(true);
    for (let column = 1; column <= grid.columns; column++) {
      if (grid.get(column - 1, row - 1) === NO_TILE) this.showCell(cellAt(column, row));
    }
  }

  /** Puts one tile in some columns of a row. */
  private setTiles(row: number, columns: number, tile: number): void {
    for (let rest = columns; rest; ) {
      const column = highestBit(rest);
      rest ^= 1 << column;
      this.grid.set(column - 1, row - 1, tile);
    }
  }

  /** Plays an effect on the middle of a cell. */
  private playOn(cell: number, effect: Flipbook): void {
    const half = this.grid.tileWidth >> 1;
    effect.play(this.leftOf(cell) + half, this.topOf(cell) + half);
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
