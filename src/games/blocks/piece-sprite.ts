import { Actor } from "engine/actor";
import { BITMAP_BYTES, type Display, type Sheet } from "engine/display";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { CELL, WELL_TOP } from "./layout";
import { SHAPES, type Shape } from "./shapes";

/** Four copies of a tile in the shape of a piece. They are one actor, so that a move is one rectangle. */
export class PieceSprite extends Actor {
  private shape: Shape = SHAPES[0][0];
  private tile: Picture = ART.crates[0];
  private readonly art: Sheet;

  /** Makes it, hidden. */
  constructor(stage: Stage) {
    super(stage, 0, 0, CELL, CELL);
    this.art = stage.sheet(this.tile.sheet);
    this.show(false);
  }

  /** Shows a shape, with the top left corner of the square that it turns in at a point. */
  place(shape: Shape, x: number, y: number): void {
    if (shape !== this.shape || !this.visible) {
      this.shape = shape;
      this.resize(shape.width * CELL, shape.height * CELL);
      this.show(true).repaint();
    }
    this.moveTo(x + shape.left * CELL, y + shape.top * CELL);
  }

  /** Changes the tile. */
  setTile(tile: Picture): void {
    if (tile === this.tile) return;
    this.tile = tile;
    this.repaint();
  }

  /** Draws the tiles that are below the brim of the well. */
  override draw(display: Display): number {
    const { shape, art } = this;
    const cells = shape.cells;
    const pieces = this.tile.pieces;
    const left = this.x - shape.left * CELL;
    const top = this.y - shape.top * CELL;
    for (let index = cells.length; index--; ) {
      const cell = cells[index];
      const y = top + cell.y * CELL;
      if (y >= WELL_TOP) display.drawText(pieces, art, 0, left + cell.x * CELL, y);
    }
    return cells.length * BITMAP_BYTES;
  }
}
