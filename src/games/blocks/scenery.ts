import { Actor } from "engine/actor";
import { type Display, PATTERN_BYTES, type Sheet } from "engine/display";
import type { Picture } from "engine/picture";
import { drawPicture } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { HORIZON_Y, SIDE_WIDTH, WELL_BOTTOM, WELL_HEIGHT, WELL_TOP } from "./layout";

/** A picture that never moves, and its place on the screen. */
export interface Prop {
  readonly picture: Picture;
  readonly x: number;
  readonly y: number;
}

/** The sky, the sea and the props on one side of the well. It is one actor, since each one slows the start of a game. */
export class Scenery extends Actor {
  private readonly art: Sheet;

  /** Covers the side that starts at `x`. */
  constructor(
    stage: Stage,
    x: number,
    private readonly props: readonly Prop[],
  ) {
    super(stage, x, WELL_TOP, SIDE_WIDTH, WELL_HEIGHT);
    this.art = stage.sheet(ART.sky.sheet);
  }

  /** Draws whatever lies in the area's rows. */
  override draw(display: Display, _left: number, top: number, _right: number, bottom: number): number {
    const props = this.props;
    let bytes = 2 * PATTERN_BYTES;
    if (top < HORIZON_Y) this.cover(display, ART.sky, WELL_TOP, HORIZON_Y);
    if (bottom > HORIZON_Y) this.cover(display, ART.sea, HORIZON_Y, WELL_BOTTOM);
    for (let index = 0; index < props.length; index++) {
      const { picture, x, y } = props[index];
      if (y < bottom && y + picture.height > top) bytes += drawPicture(display, this.art, picture, x, y);
    }
    return bytes;
  }

  /** Repeats a picture over some rows. */
  private cover(display: Display, { x, y, width, height }: Picture, top: number, bottom: number): void {
    display.fillPattern(this.art.bitmap, this.x, top, SIDE_WIDTH, bottom - top, x, y, width, height);
  }
}
