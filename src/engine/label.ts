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
  private readonly stage: Stage;
  private readonly font: Font;
  private colour: number;
  /** The shadow's colour, or -1. */
  private readonly shadow: number;
  private readonly style: TextStyle;
  private anchorX: number;
  private number: number | null = null;

  /** Shows a text. `x` is its left edge, centre or right edge, as the style aligns it. */
  constructor(stage: Stage, text: string, x: number, y: number, style: TextStyle) {
    super(stage, x, y, 0, 0);
    this.stage = stage;
    this.font = stage.font(style.font ?? "text");
    this.shadow = style.shadow ?? -1;
    this.height = this.font.height + (this.shadow < 0 ? 0 : 1);
    this.colour = style.colour ?? Colour.white;
    this.style = style;
    this.anchorX = x;
    this.setText(text);
  }

  /** Shows another text. */
  setText(text: string): void {
    this.number = null;
    if (text === this.text) return;
    this.text = text;
    this.bytes = text.length * (this.shadow < 0 ? GLYPH_BYTES : 2 * GLYPH_BYTES);
    this.resize(this.stage.display.getTextWidth(text, this.font), this.height);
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
  draw(display: Display, left: number, _top: number, right: number): number {
    if (this.shadow >= 0) display.drawText(this.text, this.font, this.shadow, this.x + 1, this.y + 1);
    display.drawText(this.text, this.font, this.colour, this.x, this.y);
    // Poco drops the glyphs outside the area, and none is under two pixels wide.
    const mostBytes = (right - left + 4) * GLYPH_BYTES;
    return this.bytes < mostBytes ? this.bytes : mostBytes;
  }
}
