import { Actor } from "./actor";
import { Colour, checkColour } from "./palette";
import type { Stage } from "./stage";
import { LINE_HEIGHTS, type Surface, type TextStyle } from "./surface";

/** One line of text. Pass anything that a user wrote through `printable` first. */
export class Label extends Actor {
  text = "";
  private colour: number;
  /** Its style without the alignment, since `x` is always its left edge. */
  private readonly look: TextStyle;
  private readonly align: TextStyle["align"];
  private anchorX: number;
  private number: number | null = null;
  private prefix = "";

  /** Shows a text. `x` is its left edge, centre or right edge, as the style aligns it. */
  constructor(stage: Stage, text: string, x: number, y: number, { font = "text", colour, align, shadow }: TextStyle) {
    super(stage, x, y, 0, LINE_HEIGHTS[font] + (shadow === undefined ? 0 : 1));
    this.colour = checkColour(colour ?? Colour.white, "label");
    this.look = { font, shadow };
    this.align = align;
    this.anchorX = x;
    this.setText(text);
  }

  /** Shows another text. */
  setText(text: string): void {
    this.number = null;
    if (text === this.text) return;
    this.width = this.stage.measure(text, this.look.font);
    this.text = text;
    this.place(this.anchorX, this.y);
  }

  /** Shows a number after a prefix. No string is built until one of them changes, so call it on every frame. */
  setNumber(number: number, prefix = ""): void {
    if (number === this.number && prefix === this.prefix) return;
    this.setText(prefix + number);
    this.number = number;
    this.prefix = prefix;
  }

  /** Changes the colour. */
  setColour(colour: number): void {
    this.colour = checkColour(colour, "setColour");
  }

  /** Moves the point that the text is aligned on. */
  place(x: number, y: number): void {
    const { align, width } = this;
    this.anchorX = x;
    this.moveTo(align === "centre" ? x - (width >> 1) : align === "right" ? x - width : x, y);
  }

  draw(surface: Surface): void {
    surface.text(this.text, this.x, this.y, this.look, this.colour);
  }
}
