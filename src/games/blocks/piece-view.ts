import type { Card } from "engine/card";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { CELL } from "./layout";
import type { Shape } from "./shapes";

/** Four copies of a tile in the shape of a piece. */
export class PieceView {
  readonly card: Card;

  /** Makes it, hidden. */
  constructor(stage: Stage) {
    this.card = stage.card(0, 0, 0, 0).show(false);
  }

  /** Shows a shape, with the top left corner of the smallest rectangle round it at a point. */
  draw(shape: Shape, tile: Picture, x: number, y: number): void {
    const card = this.card;
    card.show(true).moveTo(x, y);
    if (!card.beginIfChanged(shape, tile)) return;
    const { cells, left, top } = shape;
    card.resize(shape.width * CELL, shape.height * CELL);
    for (let index = 0; index < cells.length; index++) {
      card.picture(tile, (cells[index].x - left) * CELL, (cells[index].y - top) * CELL);
    }
    card.end();
  }
}
