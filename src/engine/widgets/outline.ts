import type { Card } from "engine/card";
import type { Stage } from "engine/stage";

/** A cursor: a bright line round a cell, a square or a room. */
export class Outline {
  private readonly card: Card;

  /** Makes it, hidden. With `shade`, a thin line of that colour round it sets it off from any ground. */
  constructor(
    stage: Stage,
    private readonly thickness: number,
    private readonly shade?: number,
  ) {
    this.card = stage.card(0, 0, 0, 0).show(false);
  }

  /** Shows it, with its bright line just inside a rectangle. */
  surround(colour: number, x: number, y: number, width: number, height: number): void {
    const { card, shade } = this;
    const margin = shade === undefined ? 0 : 1;
    card.show(true).moveTo(x - margin, y - margin);
    if (!card.beginIfChanged(colour, width, height)) return;
    card.resize(width + 2 * margin, height + 2 * margin);
    if (shade !== undefined) card.frame(shade, 0, 0, card.width, card.height);
    card.frame(colour, margin, margin, width, height, this.thickness).end();
  }

  /** Puts it away. */
  hide(): void {
    this.card.show(false);
  }
}
