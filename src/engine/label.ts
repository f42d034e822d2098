import { Actor } from "./actor";
import { type Display, type Font, type FontName, GLYPH_BYTES } from "./display";
import { Colour } from "./palette";
import type { Stage } from "./stage";

/** How a label looks. The default is white `text`, aligned left, with no shadow. */
export interface TextStyle {
  readonly font?: FontName;
  readonly colour?: number;
  readonly align?: "left" | "centre" | "right";
  /** The colour of a one-pixel drop shadow, for text over a picture. It doubles the cost. */
  readonly shadow?: number;
}

/** One line of text. Pass anything that a user wrote through `printable` first. */
export class Label extends Actor {
  text = "";
  private readonly font: Font;
  private colour: number;
  private readonly style: TextStyle;
  private anchorX: number;
  private number: number | undefined = undefined;

  /** Shows a text. `x` is its left edge, centre or right edge, as the style aligns it. */
  constructor(stage: Stage, text: string, x: number, y: number, style: TextStyle) {
    super(stage, x, y, 0, 0);
    this.font = stage.font(style.font ?? "text");
    this.height = this.font.height + (style.shadow === undefined ? 0 : 1);
    this.colour = style.colour ?? Colour.white;
    this.style = style;
    this.anchorX = x;
    this.setText(text);
  }

  /** Shows another text. */
  setText(text: string): void {
    this.number = undefined;
    if (text === this.text) return;
    this.text = text;
    this.width = this.stage.measure(text, this.style.font);
    this.place(this.anchorX, this.y);
    this.repaint();
  }

  /** Shows a number after a fixed prefix. No string is built until the number changes, so call it every frame. */
  setNumber(number: number, prefix = ""): void {
    if (number === this.number) return;
    this.setText(prefix + number);
    this.number = number;
  }

  /** Changes the colour. */
  setColour(colour: number): void {
    if (colour === this.colour) return;
    this.colour = colour;
    this.repaint();
  }

  /** Moves the point that the text is aligned on. */
  place(x: number, y: number): void {
    const align = this.style.align;
    this.anchorX = x;
    this.moveTo(align === "centre" ? x - (this.width >> 1) : align === "right" ? x - this.width : x, y);
  }

  /** Draws the text. Every glyph ends in a blank column, which has room for the shadow. */
  draw(display: Display): number {
    const { text, font, x, y } = this;
    const shadow = this.style.shadow;
    if (shadow !== undefined) display.drawText(text, font, shadow, x + 1, y + 1);
    display.drawText(text, font, this.colour, x, y);
    return text.length * (shadow === undefined ? GLYPH_BYTES : 2 * GLYPH_BYTES);
  }
}
