import { Actor, type ActorHost } from "./actor";
import type { Picture } from "./picture";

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
