import { type Display, type Font, GLYPH_BYTES, type Sheet } from "engine/display";
import { Colour } from "engine/palette";
import { Panel } from "engine/panel";
import { drawPicture } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { SIDE_WIDTH, SIDE_X } from "./layout";
import { formatHalves } from "./match";
import type { Side } from "./point";

// A card draws its own text: a label for each line would leave the pause menu too little of the heap.

export const PLAYER_CARD_HEIGHT = 32;
const NAME_X = SIDE_X + 38;
const NOTE_HEIGHT = 16;

/** No card has more letters than this. */
const TEXT_BYTES = 48 * GLYPH_BYTES;

/** One player's bowl, name, score and captures. */
export class PlayerCard extends Panel {
  private score = "";
  private captures = "";
  private isToMove = false;
  private readonly art: Sheet;
  private readonly font: Font;
  private readonly tinyFont: Font;

  /** Stands beside the board, at some height. */
  constructor(
    stage: Stage,
    y: number,
    private readonly side: Side,
    private readonly name: string,
  ) {
    super(stage, Colour.night, Colour.navy, SIDE_X, y, SIDE_WIDTH, PLAYER_CARD_HEIGHT);
    this.art = stage.sheet(ART.turnMark.sheet);
    this.font = stage.font("text");
    this.tinyFont = stage.font("tiny");
  }

  /** Shows the figures, and whether it is this player's turn. */
  update(halves: number, captured: number, isToMove: boolean): void {
    const score = formatHalves(halves);
    const captures = `CAPTURED ${captured}`;
    if (score !== this.score || captures !== this.captures) this.repaint();
    this.score = score;
    this.captures = captures;
    this.isToMove = isToMove;
    this.setColours(isToMove ? Colour.navy : Colour.night, isToMove ? Colour.yellow : Colour.navy);
  }

  /** Draws the panel and all that is on it. */
  override draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    const { y, art, font, score } = this;
    let bytes = super.draw(display, left, top, right, bottom) + TEXT_BYTES;
    bytes += drawPicture(display, art, ART.bowl[this.side], SIDE_X + 10, y + 6);
    if (this.isToMove) bytes += drawPicture(display, art, ART.turnMark, SIDE_X + 3, y + 12);
    display.drawText(this.name, font, Colour.white, NAME_X, y + 3);
    display.drawText(score, font, Colour.yellow, SIDE_X + SIDE_WIDTH - 3 - display.getTextWidth(score, font), y + 3);
    display.drawText(this.captures, this.tinyFont, Colour.silver, NAME_X, y + 20);
    return bytes;
  }
}

/** Up to three centred lines about the game. With none, it is the menu's backing. */
export class NoteCard extends Panel {
  private notes: readonly string[] = [];
  private readonly font: Font;

  /** Stands beside the board, between two heights. */
  constructor(stage: Stage, top: number, bottom: number) {
    super(stage, Colour.ink, Colour.navy, SIDE_X, top, SIDE_WIDTH, bottom - top);
    this.font = stage.font("text");
  }

  /** Shows other notes. */
  update(notes: readonly string[]): void {
    if (notes.join() !== this.notes.join()) this.repaint();
    this.notes = notes;
  }

  /** Draws the panel and the notes. */
  override draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    const { notes, font } = this;
    const bytes = super.draw(display, left, top, right, bottom);
    for (let row = 0; row < notes.length; row++) {
      const x = SIDE_X + ((SIDE_WIDTH - display.getTextWidth(notes[row], font)) >> 1);
      display.drawText(notes[row], font, Colour.silver, x, this.y + 5 + row * NOTE_HEIGHT);
    }
    return bytes + TEXT_BYTES;
  }
}
