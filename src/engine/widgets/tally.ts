import type { Card } from "engine/card";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";

/** How a tally looks. */
export interface TallyStyle {
  /** One that the player has. */
  readonly picture: Picture;
  /** One that is used up. Without it, its place is left clear. */
  readonly spent?: Picture;
  /** The pixels from one to the next. The default is the picture's width. */
  readonly pitch?: number;
}

/** A row of little pictures that counts lives or ammunition. */
export class Tally {
  private readonly card: Card;
  private readonly pitch: number;

  /** Makes room for `most` of them, from a top left corner. */
  constructor(
    stage: Stage,
    private readonly style: TallyStyle,
    x: number,
    y: number,
    private readonly most: number,
  ) {
    const { width, height } = style.picture;
    this.pitch = style.pitch ?? width;
    this.card = stage.card(x, y, (most - 1) * this.pitch + width, height);
  }

  /** Shows a count. */
  setCount(count: number): void {
    const { card } = this;
    if (!card.beginIfChanged(count)) return;
    const { picture, spent } = this.style;
    for (let place = 0; place < this.most; place++) {
      const shown = place < count ? picture : spent;
      if (shown) card.picture(shown, place * this.pitch, 0);
    }
    card.end();
  }
}
