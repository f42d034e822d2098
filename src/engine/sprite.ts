import { Actor } from "./actor";
import type { Display, Sheet } from "./display";
import type { Picture } from "./picture";
import type { Stage } from "./stage";

/** Blits a picture, and returns the display-list bytes that took. For actors that draw themselves. */
export function drawPicture(display: Display, sheet: Sheet, picture: Picture, x: number, y: number): number {
  display.drawText(picture.pieces, sheet, 0, x, y);
  return picture.bytes;
}

/** A picture on the stage. The painter draws it without calling `draw`, so to draw more, extend `Actor` instead. */
export class Sprite extends Actor {
  picture: Picture;

  /** Shows a picture with its top left corner at a point. */
  constructor(stage: Stage, picture: Picture, x: number, y: number) {
    super(stage, x, y, picture.width, picture.height);
    this.picture = picture;
    this.pieces = picture.pieces;
    this.bytes = picture.bytes;
    this.sheet = stage.sheet(picture.sheet);
  }

  /** Shows another picture of the same sheet. It may be of another size. */
  setPicture(picture: Picture): void {
    if (picture === this.picture) return;
    this.picture = picture;
    this.pieces = picture.pieces;
    this.bytes = picture.bytes;
    if (picture.width !== this.width || picture.height !== this.height) this.resize(picture.width, picture.height);
    else this.repaint();
  }

  /** Moves its centre to a point. */
  centreOn(x: number, y: number): void {
    this.moveTo(x - (this.width >> 1), y - (this.height >> 1));
  }

  /** Never called: the painter draws `pieces` itself, to save this call. */
  draw(): number {
    return 0;
  }
}
