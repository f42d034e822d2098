import { Actor } from "engine/actor";
import { DISPLAY_LIST_BYTES, type Display, FILL_BYTES, type Font, GLYPH_BYTES } from "engine/display";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { fit } from "engine/text";
import { MOST_PIXELS_AT_ONCE } from "./layout";

/** Where a text stands in its width, in halves of the space left over. */
export const Align = Object.freeze({ left: 0, centre: 1, right: 2 });

/** How far down small letters go, to sit in the middle of a line of large ones. */
const SMALL_DROP = 4;

/** A text, a picture (which is text in its sheet's font), or with no font a filled rectangle. */
interface Mark {
  readonly y: number;
  readonly height: number;
  readonly x: number;
  readonly width: number;
  readonly font: Font | null;
  readonly text: string;
  readonly colour: number;
  readonly bytes: number;
}

/** A clear part of the screen that is wiped and written afresh. A mark takes a third of the heap of an actor. */
export class Card extends Actor {
  private marks: Mark[] = [];

  /** Makes a blank card. Marks are placed from its top left corner, and must lie within it. */
  constructor(
    private readonly stage: Stage,
    x: number,
    y: number,
    width: number,
    height: number,
  ) {
    super(stage, x, y, width, height);
  }

  /** Removes every mark. */
  wipe(): this {
    this.marks = [];
    this.repaint();
    return this;
  }

  /** Adds a filled rectangle. */
  box(colour: number, x: number, y: number, width: number, height: number): this {
    this.marks.push({ y, height, x, width, font: null, text: "", colour, bytes: FILL_BYTES });
    return this;
  }

  /** Adds a picture. */
  picture({ pieces, sheet, width, height, bytes }: Picture, x: number, y: number): this {
    this.marks.push({ y, height, x, width, font: this.stage.sheet(sheet), text: pieces, colour: 0, bytes });
    return this;
  }

  /** Adds a line in large letters, or in small ones if it is too wide. */
  write(text: string, colour: number, x: number, y: number, width: number, align: number = Align.left): this {
    const spare = width - this.stage.measure(text);
    if (spare < 0) return this.writeSmall(text, colour, x, y + SMALL_DROP, width, align);
    return this.addText(text, this.stage.font("text"), colour, x + ((spare * align) >> 1), y, width - spare);
  }

  /** Adds a line in small letters, cut short if it is too wide. */
  writeSmall(text: string, colour: number, x: number, y: number, width: number, align: number = Align.left): this {
    const stage = this.stage;
    const fitted = fit(stage, text, width, "tiny");
    const spare = width - stage.measure(fitted, "tiny");
    return this.addText(fitted, stage.font("tiny"), colour, x + ((spare * align) >> 1), y, width - spare);
  }

  /** Draws the marks that the area touches. */
  override draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    if ((right - left) * (bottom - top) > MOST_PIXELS_AT_ONCE) return DISPLAY_LIST_BYTES;
    const { marks, x: originX, y: originY } = this;
    let bytes = 0;
    for (let index = 0, count = marks.length; index < count; index++) {
      const mark = marks[index];
      const y = originY + mark.y;
      if (y >= bottom || y + mark.height <= top) continue;
      const x = originX + mark.x;
      if (x >= right || x + mark.width <= left) continue;
      if (mark.font) display.drawText(mark.text, mark.font, mark.colour, x, y);
      else display.fillRectangle(mark.colour, x, y, mark.width, mark.height);
      bytes += mark.bytes;
    }
    return bytes;
  }

  /** Adds a text that has been placed. */
  private addText(text: string, font: Font, colour: number, x: number, y: number, width: number): this {
    this.marks.push({ y, height: font.height, x, width, font, text, colour, bytes: text.length * GLYPH_BYTES });
    return this;
  }
}
