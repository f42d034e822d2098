import { Actor, type ActorHost } from "./actor";
import type { Display, Sheet } from "./display";
import type { Picture } from "./picture";

/** Blits a picture, and returns the display-list bytes that took. For actors that draw themselves. */
export function drawPicture(display: Display, sheet: Sheet, picture: Picture, x: number, y: number): number {
  display.drawText(picture.pieces, sheet, 0, x, y);
  return picture.bytes;
}

/** A picture on the stage. */
export class Sprite extends Actor {
  picture: Picture;

  /** Shows a picture with its top left corner at a point. */
  constructor(host: ActorHost, picture: Picture, x: number, y: number) {
    super(host, x, y, picture.width, picture.height);
    this.picture = picture;
    this.pieces = picture.pieces;
    this.bytes = picture.bytes;
    this.sheet = host.sheet(picture.sheet);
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
}
