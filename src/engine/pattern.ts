import { Actor } from "./actor";
import type { Picture } from "./picture";
import type { Stage } from "./stage";
import type { Surface } from "./surface";

/** A rectangle covered with copies of a picture. */
export class Pattern extends Actor {
  /** Repeats a picture from the rectangle's top left corner. */
  constructor(
    stage: Stage,
    private readonly picture: Picture,
    x: number,
    y: number,
    width: number,
    height: number,
  ) {
    super(stage, x, y, width, height);
  }

  draw(surface: Surface): void {
    surface.pattern(this.picture, this.x, this.y, this.width, this.height);
  }
}
