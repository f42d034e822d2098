import { divide } from "engine/maths";
import type { Stage } from "engine/stage";
import { NO_TILE, TileGrid } from "engine/tile-grid";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import { CONCRETE, isDynamite, SANDSTONE } from "./brick";
import { BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, FIELD_LEFT, ROWS, WALL_TOP } from "./field";
import type { Wall } from "./wall";

const RUBBLE_TICKS_PER_PICTURE = 4;
const BLAST_TICKS_PER_PICTURE = 5;

/** Shows the bricks, and how they break. */
export class WallView {
  /** How many rows of a new wall are still to appear. One a frame is all that there is time for. */
  private rowsToLay = ROWS;
  private readonly grid: TileGrid;
  /** The pictures that the rubble runs through. They are changed to suit each brick. */
  private readonly rubblePictures = [...ART.rubble[0]];
  private readonly rubble: Flipbook;
  private readonly blast: Flipbook;

  /** Starts with no bricks showing. They go up over the first frames. */
  constructor(
    stage: Stage,
    private readonly wall: Wall,
  ) {
    this.grid = new TileGrid(stage, ART.bricks, FIELD_LEFT, WALL_TOP, COLUMNS, ROWS);
    this.rubble = new Flipbook(stage, this.rubblePictures, RUBBLE_TICKS_PER_PICTURE);
    this.blast = new Flipbook(stage, ART.blast, BLAST_TICKS_PER_PICTURE);
  }

  /** Starts to put up a new wall, from the bottom. */
  rebuild(): void {
    this.rowsToLay = ROWS;
  }

  /** Shows what a cell holds now. */
  showCell(cell: number): void {
    const brick = this.wall.cells[cell];
    this.grid.set(cell % COLUMNS, divide(cell, COLUMNS), brick ? brick - SANDSTONE : NO_TILE);
  }

  /** Shows a brick flying to pieces. */
  showBreak(cell: number, brick: number): void {
    const x = FIELD_LEFT + (cell % COLUMNS) * BRICK_WIDTH + (BRICK_WIDTH >> 1);
    const y = WALL_TOP + divide(cell, COLUMNS) * BRICK_HEIGHT + (BRICK_HEIGHT >> 1);
    this.showCell(cell);
    if (isDynamite(brick)) this.blast.play(x, y);
    else {
      const pictures = ART.rubble[(brick < CONCRETE ? brick : CONCRETE) - SANDSTONE];
      for (let page = 0; page < pictures.length; page++) this.rubblePictures[page] = pictures[page];
      this.rubble.play(x, y);
    }
  }

  /** Moves the passing effects on one tick, and lays the next row of a new wall. */
  step(): void {
    if (this.rubble.visible) this.rubble.step();
    if (this.blast.visible) this.blast.step();
    if (!this.rowsToLay) return;
    const firstCell = --this.rowsToLay * COLUMNS;
    for (let cell = firstCell; cell < firstCell + COLUMNS; cell++) this.showCell(cell);
  }
}
