import type { Picture } from "engine/picture";
import type { Stage, StageThing } from "engine/stage";
import type { Surface } from "engine/surface";

/** How a tally looks. */
export interface TallyStyle {
  /** One that the player has. */
  readonly picture: Picture;
  /** One that is used up. Without it, its place is left clear. */
  readonly spent?: Picture;
  /** The pixels from one to the next. The default is the picture's width. */
  readonly pitch?: number;
}

/** Draws a row of little pictures that counts lives or ammunition, with room for `most`, from a top left corner. */
export function drawTally(
  surface: Surface,
  style: TallyStyle,
  x: number,
  y: number,
  count: number,
  most: number = count,
): void {
  const { picture, spent, pitch = picture.width } = style;
  for (let place = 0; place < most; place++) {
    const shown = place < count ? picture : spent;
    if (!shown) return;
    surface.picture(shown, x + place * pitch, y);
  }
}

/** A tally on the stage. */
export class Tally implements StageThing {
  /** It shows from when it is first given a count. */
  visible = false;
  private count = 0;

  /** Puts it on the stage, with room for `most`, from a top left corner. */
  constructor(
    stage: Stage,
    private readonly style: TallyStyle,
    private readonly x: number,
    private readonly y: number,
    private readonly most: number,
  ) {
    stage.add(this);
  }

  /** Shows a count. */
  setCount(count: number): void {
    this.count = count;
    this.visible = true;
  }

  draw(surface: Surface): void {
    drawTally(surface, this.style, this.x, this.y, this.count, this.most);
  }
}
