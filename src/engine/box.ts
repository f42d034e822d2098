import { Actor } from "./actor";
import { checkColour } from "./palette";
import type { Stage } from "./stage";
import type { Surface } from "./surface";

/** A rectangle of one colour. */
export class Box extends Actor {
  private colour: number;

  /** Fills a rectangle. */
  constructor(stage: Stage, colour: number, x: number, y: number, width: number, height: number) {
    super(stage, x, y, width, height);
    this.colour = checkColour(colour, "box");
  }

  /** Changes the colour. */
  setColour(colour: number): void {
    this.colour = checkColour(colour, "setColour");
  }

  draw(surface: Surface): void {
    surface.box(this.colour, this.x, this.y, this.width, this.height);
  }
}
