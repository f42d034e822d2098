import { Actor, type ActorHost } from "./actor";
import { type Display, type Font, type FontName, GLYPH_BYTES } from "./display";
import { Colour } from "./palette";

/** How a label looks. The default is white `text`, aligned left, with no shadow. */
export interface TextStyle {
  readonly font?: FontName;
  readonly colour?: number;
  readonly align?: "left" | "centre" | "right";
  /** The colour of a one-pixel drop shadow, for text over a picture. It doubles the cost. */
  readonly shadow?: number;
}

/** The left edge of a text of some width that is aligned on `x`. */
export function alignedLeft({ align }: TextStyle, x: number, width: number): number {
  return align === "centre" ? x - (width >> 1) : align === "right" ? x - width : x;
}

/** One line of text. Pass anything that a user wrote through `printable` first. */
export class Label extends Actor {
  text = "";
  private readonly host: ActorHost;
  private readonly font: Font;
  private colour: number;
  /** The shadow's colour, or -1. */
  private readonly shadow: number;
  private readonly style: TextStyle;
  private anchorX: number;
  private number: number | null = null;

  /** Shows a text. `x` is its left edge, centre or right edge, as the style aligns it. */
  constructor(host: ActorHost, text: string, x: number, y: number, style: TextStyle) {
    super(host, x, y, 0, 0);
    this.host = host;
    this.font = host.font(style.font ?? "text");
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
    this.resize(this.host.measure(text, this.style.font), this.height);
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
    this.anchorX = x;
    this.moveTo(alignedLeft(this.style, x, this.width), y);
  }

  /** Draws the text. Every glyph ends in a blank column, which has room for the shadow. */
  override draw(display: Display, left: number, _top: number, right: number): number {
    if (this.shadow >= 0) display.drawText(this.text, this.font, this.shadow, this.x + 1, this.y + 1);
    display.drawText(this.text, this.font, this.colour, this.x, this.y);
    // Poco drops the glyphs outside the area, and none is under two pixels wide.
    const mostBytes = (right - left + 4) * GLYPH_BYTES;
    return this.bytes < mostBytes ? this.bytes : mostBytes;
  }
}
