import { divide } from "engine/maths";
import type { Stage } from "engine/stage";
import { NO_TILE, type TileGrid } from "engine/tile-grid";
import { Watch } from "engine/watch";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import { CONCRETE, isDynamite, SANDSTONE } from "./brick";
import type { Court } from "./court";
import { BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, FIELD_LEFT, ROWS, WALL_TOP } from "./field";

const RUBBLE_TICKS_PER_PICTURE = 4;
const BLAST_TICKS_PER_PICTURE = 5;

/** Shows the bricks, and how they break. */
export class WallView {
  private readonly grid: TileGrid;
  private readonly watch = new Watch();
  private readonly rubble: Flipbook;
  private readonly blast: Flipbook;

  /** Makes room for a wall. */
  constructor(stage: Stage) {
    this.grid = stage.grid(ART.bricks, FIELD_LEFT, WALL_TOP, COLUMNS, ROWS);
    this.rubble = new Flipbook(stage, ART.rubble[0], RUBBLE_TICKS_PER_PICTURE);
    this.blast = new Flipbook(stage, ART.blast, BLAST_TICKS_PER_PICTURE);
  }

  /** Shows every brick. Dynamite is lit only as another brick goes, so the two counts tell of every change. */
  draw({ plan, wall }: Court): void {
    if (!this.watch.hasChanged(plan, wall.remaining, wall.cracks)) return;
    const { grid } = this;
    const { cells } = wall;
    for (let row = 0, cell = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        const brick = cells[cell++];
        grid.set(column, row, brick ? brick - SANDSTONE : NO_TILE);
      }
    }
  }

  /** Shows a brick flying to pieces. */
  showBreak(cell: number, brick: number): void {
    const x = FIELD_LEFT + (cell % COLUMNS) * BRICK_WIDTH + (BRICK_WIDTH >> 1);
    const y = WALL_TOP + divide(cell, COLUMNS) * BRICK_HEIGHT + (BRICK_HEIGHT >> 1);
    if (isDynamite(brick)) this.blast.play(x, y);
    else this.rubble.play(x, y, ART.rubble[Math.min(brick, CONCRETE) - SANDSTONE]);
  }
}
