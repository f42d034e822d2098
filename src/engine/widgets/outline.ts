import type { Stage, StageThing } from "engine/stage";
import type { Surface } from "engine/surface";

/** A cursor: a bright line round a cell, a square or a room. */
export class Outline implements StageThing {
  visible = false;
  private colour = 0;
  private x = 0;
  private y = 0;
  private width = 0;
  private height = 0;

  /** Puts it on the stage, hidden. With `shade`, a thin line of that colour round it sets it off from any ground. */
  constructor(
    stage: Stage,
    private readonly thickness: number,
    private readonly shade?: number,
  ) {
    stage.add(this);
  }

  /** Shows it, with its bright line just inside a rectangle. */
  surround(colour: number, x: number, y: number, width: number, height: number): void {
    this.visible = true;
    this.colour = colour;
    this.x = x | 0;
    this.y = y | 0;
    this.width = width | 0;
    this.height = height | 0;
  }

  /** Puts it away. */
  hide(): void {
    this.visible = false;
  }

  draw(surface: Surface): void {
    const { x, y, width, height, shade } = this;
    if (shade !== undefined) surface.frame(shade, x - 1, y - 1, width + 2, height + 2);
    surface.frame(this.colour, x, y, width, height, this.thickness);
  }
}
