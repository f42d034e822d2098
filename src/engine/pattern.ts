import { Actor, type ActorHost } from "./actor";
import { type Bitmap, type Display, PATTERN_BYTES } from "./display";
import type { Picture } from "./picture";

/** A rectangle covered with copies of an opaque picture: a big scene for little flash. */
export class Pattern extends Actor {
  private readonly picture: Picture;
  private readonly pixels: Bitmap;

  /** Repeats a picture from the rectangle's top left corner. Narrow pictures are slow: use 32 pixels or more. */
  constructor(host: ActorHost, picture: Picture, x: number, y: number, width: number, height: number) {
    super(host, x, y, width, height);
    if (picture.pieces.length !== 1) throw new Error("a pattern's picture must have no clear pixels");
    this.picture = picture;
    this.pixels = host.sheet(picture.sheet).bitmap;
  }

  /** Repeats the picture. */
  override draw(display: Display): number {
    const { x, y, width, height } = this.picture;
    display.fillPattern(this.pixels, this.x, this.y, this.width, this.height, x, y, width, height);
    return PATTERN_BYTES;
  }
}
