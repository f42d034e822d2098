import { Actor } from "./actor";
import { checkColour } from "./palette";
import type { Picture } from "./picture";
import type { Surface, TextStyle } from "./surface";

/** One call that a card has recorded. With no content it is a box. */
class Mark {
  content: Picture | string | null = null;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  colour: number | undefined = undefined;
  style: TextStyle | undefined = undefined;
}

/**
 * A recording of marks, which is drawn on every frame until it is recorded again. Its marks count from its own corner,
 * and are clipped to it, so they move as one.
 */
export class Card extends Actor {
  /** Marks are used again by the next recording, so that one on every frame leaves no garbage. */
  private readonly marks: Mark[] = [];
  private count = 0;

  /** Starts the recording afresh. */
  begin(): this {
    this.count = 0;
    return this;
  }

  /** Adds a filled rectangle. */
  box(colour: number, x: number, y: number, width: number, height: number): this {
    const mark = this.add(null, x, y);
    mark.colour = checkColour(colour, "box");
    // The far edges lose their fractions, and not the sizes, so that boxes which touch leave no gap.
    mark.width = ((x + width) | 0) - mark.x;
    mark.height = ((y + height) | 0) - mark.y;
    return this;
  }

  /** Adds a picture. */
  picture(picture: Picture, x: number, y: number): this {
    if (!picture) throw new TypeError("picture: picture must be a picture");
    this.add(picture, x, y);
    return this;
  }

  /** Adds one line of text. `x` is its left edge, centre or right edge, as the style aligns it. */
  text(text: string, x: number, y: number, style?: TextStyle, colour?: number): this {
    const mark = this.add(String(text), x, y);
    mark.style = style;
    mark.colour = colour;
    return this;
  }

  /** Adds nothing, as one side of a choice: `isThere ? card.picture(coin, x, y) : card.gap()`. */
  gap(): this {
    return this;
  }

  /** Ends the recording, and frees what is left of a longer one. */
  end(): void {
    this.marks.length = this.count;
  }

  draw(surface: Surface): void {
    const { marks, count } = this;
    surface.clip(this.x, this.y, this.width, this.height);
    surface.camera(-this.x, -this.y);
    for (let index = 0; index < count; index++) {
      const mark = marks[index];
      const { content } = mark;
      if (content === null) surface.box(mark.colour as number, mark.x, mark.y, mark.width, mark.height);
      else if (typeof content === "string") surface.text(content, mark.x, mark.y, mark.style, mark.colour);
      else surface.picture(content, mark.x, mark.y);
    }
    surface.camera(0, 0);
    surface.clip();
  }

  /** Records the next mark. */
  private add(content: Mark["content"], x: number, y: number): Mark {
    if (this.count === this.marks.length) this.marks.push(new Mark());
    const mark = this.marks[this.count++];
    mark.content = content;
    mark.x = x | 0;
    mark.y = y | 0;
    return mark;
  }
}
