import { Actor } from "engine/actor";
import { type Display, FILL_BYTES, type Font, GLYPH_BYTES, type Sheet } from "engine/display";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";

/** A sign hangs on chains of this length, this far in from its ends. */
const CHAIN_LENGTH = 6;
const CHAIN_INSET = 9;

/** From the top of the chains. */
const NAME_Y = CHAIN_LENGTH + 3;
const NUMBER_Y = CHAIN_LENGTH + 11;
const NUMBER_HEIGHT = 26;

/** A named board on two chains, which may bear a number. It is one actor, since each one slows the start of a game. */
export class Sign extends Actor {
  private number = -1;
  private digits = "";
  private digitsX = 0;
  private font: Font;
  private readonly nameX: number;
  private readonly art: Sheet;

  /** Hangs it, with no number. The rectangle takes in the chains. */
  constructor(
    private readonly stage: Stage,
    private readonly name: string,
    private readonly colour: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ) {
    super(stage, x, y, width, height);
    this.font = stage.font("title");
    this.art = stage.sheet(ART.chain.sheet);
    this.nameX = x + ((width - stage.measure(name, "tiny") + 1) >> 1);
  }

  /** Shows a number, in smaller digits if it has outgrown the board. Returns false if it was showing already. */
  setNumber(number: number): boolean {
    if (number === this.number) return false;
    const { stage, x, width } = this;
    const digits = String(number);
    this.number = number;
    this.digits = digits;
    this.font = stage.font(stage.measure(digits, "title") <= width - 2 ? "title" : "text");
    const digitsX = x + ((width - stage.display.getTextWidth(digits, this.font) + 1) >> 1);
    const left = this.digitsX && this.digitsX < digitsX ? this.digitsX : digitsX;
    this.digitsX = digitsX;
    stage.repaint(left, this.y + NUMBER_Y, width - 2 * (left - x) + 1, NUMBER_HEIGHT);
    return true;
  }

  /** Draws the board and its number, and what is above those only when the area reaches it. */
  override draw(display: Display, _left: number, top: number): number {
    const { x, y, width, height, font, digits, name } = this;
    display.fillRectangle(Colour.tan, x, y + CHAIN_LENGTH, width, height - CHAIN_LENGTH);
    display.fillRectangle(Colour.ink, x + 1, y + CHAIN_LENGTH + 1, width - 2, height - CHAIN_LENGTH - 2);
    if (top < y + NUMBER_Y) {
      display.drawText(ART.chain.pieces, this.art, 0, x + CHAIN_INSET, y);
      display.drawText(ART.chain.pieces, this.art, 0, x + width - CHAIN_INSET - ART.chain.width, y);
      display.drawText(name, this.stage.font("tiny"), Colour.sand, this.nameX, y + NAME_Y);
    }
    display.drawText(digits, font, this.colour, this.digitsX, y + NUMBER_Y + ((NUMBER_HEIGHT - font.height) >> 1));
    return 2 * (FILL_BYTES + ART.chain.bytes) + (name.length + digits.length) * GLYPH_BYTES;
  }
}
