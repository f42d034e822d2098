import { Actor } from "./actor";
import type { Picture } from "./picture";
import type { Stage } from "./stage";
import type { Surface } from "./surface";

/** A picture on the stage. */
export class Sprite extends Actor {
  picture: Picture;
  private isFlipped = false;

  /** Shows a picture with its top left corner at a point. */
  constructor(stage: Stage, picture: Picture, x: number, y: number) {
    super(stage, x, y, picture.width, picture.height);
    this.picture = picture;
  }

  /** Shows another picture, which may be of another size. */
  setPicture(picture: Picture): void {
    this.picture = picture;
    this.width = picture.width;
    this.height = picture.height;
  }

  /** Flips it left to right, or back. */
  flip(isFlipped: boolean): void {
    this.isFlipped = isFlipped;
  }

  draw(surface: Surface): void {
    surface.picture(this.picture, this.x, this.y, this.isFlipped);
  }
}
