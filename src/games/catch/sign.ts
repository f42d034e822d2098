import { Actor } from "engine/actor";
import { type Display, FILL_BYTES, GLYPH_BYTES } from "engine/display";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { FIELD_WIDTH } from "./field";

export const SIGN_WIDTH = 204;
const SIGN_Y = 66;
const HEADLINE_HEIGHT = 32;
const LINE_HEIGHT = 14;
const FOOT_HEIGHT = 6;

/** A notice in the middle of the field, while nothing falls. It is one actor, to keep the stage small. */
export class Sign extends Actor {
  headline = "";
  lines: readonly string[] = [];

  /** Makes it, hidden. */
  constructor(private readonly stage: Stage) {
    super(stage, (FIELD_WIDTH - SIGN_WIDTH) >> 1, SIGN_Y, SIGN_WIDTH, 0);
    this.show(false);
  }

  /** Shows a headline over some lines. */
  say(headline: string, lines: readonly string[]): void {
    this.headline = headline;
    this.lines = lines;
    this.resize(SIGN_WIDTH, HEADLINE_HEIGHT + lines.length * LINE_HEIGHT + FOOT_HEIGHT);
    this.show(true).repaint();
  }

  /** Draws the board and its words. */
  override draw(display: Display): number {
    const { x, y, height, lines } = this;
    display.fillRectangle(Colour.violet, x, y, SIGN_WIDTH, height);
    display.fillRectangle(Colour.ink, x + 2, y + 2, SIGN_WIDTH - 4, height - 4);
    let bytes = 2 * FILL_BYTES + this.write(display, this.headline, "title", Colour.yellow, y + 4);
    for (let row = 0; row < lines.length; row++) {
      bytes += this.write(display, lines[row], "text", Colour.white, y + HEADLINE_HEIGHT + row * LINE_HEIGHT);
    }
    return bytes;
  }

  /** Writes one centred line, and returns the display-list bytes that took. */
  private write(display: Display, text: string, face: "title" | "text", colour: number, y: number): number {
    const font = this.stage.font(face);
    display.drawText(text, font, colour, (FIELD_WIDTH - display.getTextWidth(text, font)) >> 1, y);
    return text.length * GLYPH_BYTES;
  }
}
