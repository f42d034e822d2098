import { Actor } from "./actor";
import { BITMAP_BYTES, type Display, MASKED_BYTES, type Sheet } from "./display";
import type { Picture } from "./picture";
import type { Stage } from "./stage";

/** Blits a picture, and returns the display-list bytes that took. For actors that draw themselves. */
export function drawPicture(display: Display, sheet: Sheet, picture: Picture, x: number, y: number): number {
  const { x: sx, y: sy, width, height } = picture;
  if (sheet.mask === undefined) {
    display.drawBitmap(sheet.pixels, x, y, sx, sy, width, height);
    return BITMAP_BYTES;
  }
  display.drawMasked(sheet.pixels, x, y, sx, sy, width, height, sheet.mask, sx, sy);
  return MASKED_BYTES;
}

/** A picture on the stage. */
export class Sprite extends Actor {
  picture: Picture;
  protected sheet: Sheet;

  /** Shows a picture with its top left corner at a point. */
  constructor(stage: Stage, picture: Picture, x: number, y: number) {
    super(stage, x, y, picture.width, picture.height);
    this.picture = picture;
    this.sheet = stage.sheet(picture.sheet);
  }

  /** Shows another picture, which may be of another size. */
  setPicture(picture: Picture): void {
    const old = this.picture;
    if (picture === old) return;
    if (picture.sheet !== old.sheet) this.sheet = this.stage.sheet(picture.sheet);
    this.picture = picture;
    this.width = picture.width;
    this.height = picture.height;
    if (this.nextChanged === undefined) this.stage.queue(this);
  }

  /** Moves its centre to a point. */
  centreOn(x: number, y: number): void {
    this.moveTo(x - (this.width >> 1), y - (this.height >> 1));
  }

  /** Blits the picture. This is the engine's busiest method, so it does not call `drawPicture`. */
  draw(display: Display): number {
    const picture = this.picture;
    const sheet = this.sheet;
    const sx = picture.x;
    const sy = picture.y;
    const mask = sheet.mask;
    if (mask === undefined) {
      display.drawBitmap(sheet.pixels, this.x, this.y, sx, sy, this.width, this.height);
      return BITMAP_BYTES;
    }
    display.drawMasked(sheet.pixels, this.x, this.y, sx, sy, this.width, this.height, mask, sx, sy);
    return MASKED_BYTES;
  }
}
