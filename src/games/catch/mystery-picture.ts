import { Actor } from "engine/actor";
import { type Display, type Font, GLYPH_BYTES, SCREEN_WIDTH, type Sheet } from "engine/display";
import { frozen } from "engine/frozen";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { LEVEL_POINTS, WINNING_POINTS } from "./downpour";
import { FIELD_HEIGHT, FIELD_WIDTH } from "./field";
import type { Joke } from "./jokes";

/** A plank comes off at each new level, and the curtain over the last part at the win. */
export const PLANKS = 7;
export const PARTS = PLANKS + 1;

const FRAME_WIDTH = 4;
export const PICTURE_X = FIELD_WIDTH + FRAME_WIDTH;
export const PICTURE_WIDTH = 80;
const PICTURE_HEIGHT = FIELD_HEIGHT - 2 * FRAME_WIDTH;
const PICTURE_RIGHT = PICTURE_X + PICTURE_WIDTH;
const PLANK_HEIGHT = 17;
const CURTAIN_HEIGHT = PICTURE_HEIGHT - PLANKS * PLANK_HEIGHT;

/** The title and the set-up lie under the first planks, and the remarks under the rest. */
const SET_UP_PARTS = 3;
const TITLE_HEIGHT = 15;
const LAST_WORDS_HEIGHT = 25;
const LAST_WORDS_PITCH = 11;

/** How far down the curtain its question mark and its score are written. */
const CURTAIN_MARK_Y = 16;
const CURTAIN_PRICE_Y = 44;

const SLIDE_PIXELS_PER_TICK = 4;

/** The most that the display list needs: for each part with its words and cover, and for the frame and last words. */
const PART_BYTES = 18 * GLYPH_BYTES;
const SHARED_BYTES = 30 * GLYPH_BYTES;

/** The score written on each part's cover. */
const PRICES = frozen(
  Array.from({ length: PARTS }, (_, part) => `${Math.min((part + 1) * LEVEL_POINTS, WINNING_POINTS)}`),
);

/** The joke in its frame, and the covers that slide off it. They are one actor, to keep the stage small. */
export class MysteryPicture extends Actor {
  /** A cover is on its way off. */
  isSliding = false;
  /** How many parts are in full view. */
  uncovered = 0;
  private slidPixels = 0;
  private readonly art: Sheet;
  private readonly font: Font;

  /** Hangs a joke, wholly covered. */
  constructor(
    private readonly stage: Stage,
    readonly joke: Joke,
  ) {
    super(stage, FIELD_WIDTH, 0, SCREEN_WIDTH - FIELD_WIDTH, FIELD_HEIGHT);
    this.art = stage.sheet(ART.plank.sheet);
    this.font = stage.font("text");
  }

  /** Starts the next cover sliding off, if any is left. */
  uncoverNext(): void {
    this.isSliding = this.uncovered < PARTS;
  }

  /** Slides the cover for one tick. Call it only while `isSliding`. */
  step(): void {
    const { uncovered: part, slidPixels } = this;
    const height = part < PLANKS ? PLANK_HEIGHT : CURTAIN_HEIGHT;
    this.stage.repaint(PICTURE_X + slidPixels, this.topOf(part, height), PICTURE_WIDTH - slidPixels, height);
    this.slidPixels += SLIDE_PIXELS_PER_TICK;
    if (this.slidPixels < PICTURE_WIDTH) return;
    this.isSliding = false;
    this.slidPixels = 0;
    this.uncovered++;
  }

  /** Draws the parts in the area that can be seen, then the covers, then the frame. */
  override draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    const { isUpward } = this.joke;
    const start = isUpward ? FRAME_WIDTH + PICTURE_HEIGHT - bottom : top - FRAME_WIDTH;
    const first = partAt(start);
    const last = partAt(start + bottom - top - 1);
    const lastInView = Math.min(last, this.isSliding ? this.uncovered : this.uncovered - 1);
    if (first <= lastInView) {
      if (first < SET_UP_PARTS) this.drawSetUp(display);
      if (first < PLANKS && lastInView >= SET_UP_PARTS) this.drawMiddle(display, first, lastInView);
      if (lastInView === PLANKS) this.drawPunchLine(display);
    }
    for (let part = first > this.uncovered ? first : this.uncovered; part <= last; part++)
      this.drawCover(display, part);
    if (left < PICTURE_X || right > PICTURE_RIGHT || start < 0 || start + bottom - top > PICTURE_HEIGHT) {
      drawFrame(display, 0, 1, Colour.bark);
      drawFrame(display, 1, 2, Colour.yellow);
      drawFrame(display, FRAME_WIDTH - 1, 1, Colour.rust);
    }
    return (last - first + 1) * PART_BYTES + SHARED_BYTES;
  }

  /** The top row of something that starts at a part and runs towards the punch line. */
  private topOf(part: number, height: number): number {
    const distance = part * PLANK_HEIGHT;
    return FRAME_WIDTH + (this.joke.isUpward ? PICTURE_HEIGHT - distance - height : distance);
  }

  /** Draws the title and the first picture. */
  private drawSetUp(display: Display): void {
    const { art, title, isUpward } = this.joke;
    const titleY = this.topOf(0, TITLE_HEIGHT);
    display.fillRectangle(Colour.cream, PICTURE_X, titleY, PICTURE_WIDTH, TITLE_HEIGHT);
    this.write(display, title, this.font, Colour.ink, PICTURE_X, titleY);
    const artY = isUpward ? titleY - art.setUp.height : titleY + TITLE_HEIGHT;
    display.drawText(art.setUp.pieces, this.art, 0, PICTURE_X, artY);
  }

  /** Draws the strip of picture in the middle, and the remarks beside it that lie in some parts. */
  private drawMiddle(display: Display, first: number, last: number): void {
    const { art, remarks, backing } = this.joke;
    const { width, height, pieces } = art.middle;
    const y = this.topOf(SET_UP_PARTS, height);
    display.fillRectangle(backing, PICTURE_X, y, PICTURE_WIDTH - width, height);
    display.drawText(pieces, this.art, 0, PICTURE_RIGHT - width, y);
    for (let part = first > SET_UP_PARTS ? first : SET_UP_PARTS; part <= last && part < PLANKS; part++) {
      const textY = this.topOf(part, PLANK_HEIGHT) + 1;
      display.drawText(remarks[part - SET_UP_PARTS], this.font, Colour.white, PICTURE_X + 2, textY);
    }
  }

  /** Draws the last picture, with its words at the far end. */
  private drawPunchLine(display: Display): void {
    const { art, lastWords, isUpward } = this.joke;
    const artY = this.topOf(PLANKS, art.punchLine.height);
    const wordsY = isUpward ? artY - LAST_WORDS_HEIGHT : artY + art.punchLine.height;
    display.drawText(art.punchLine.pieces, this.art, 0, PICTURE_X, artY);
    display.fillRectangle(Colour.cream, PICTURE_X, wordsY, PICTURE_WIDTH, LAST_WORDS_HEIGHT);
    this.write(display, lastWords[0], this.font, Colour.ink, PICTURE_X, wordsY - 1);
    this.write(display, lastWords[1], this.font, Colour.ink, PICTURE_X, wordsY - 1 + LAST_WORDS_PITCH);
  }

  /** Draws a plank or the curtain, with the score that takes it off. */
  private drawCover(display: Display, part: number): void {
    const x = PICTURE_X + (part === this.uncovered ? this.slidPixels : 0);
    if (part < PLANKS) {
      const y = this.topOf(part, PLANK_HEIGHT);
      display.drawText(ART.plank.pieces, this.art, 0, x, y);
      this.write(display, PRICES[part], this.font, Colour.cream, x, y + 1);
      return;
    }
    const y = this.topOf(part, CURTAIN_HEIGHT);
    const tile = ART.curtain;
    display.fillPattern(this.art.bitmap, x, y, PICTURE_WIDTH, CURTAIN_HEIGHT, tile.x, tile.y, tile.width, tile.height);
    this.write(display, "?", this.stage.font("title"), Colour.yellow, x, y + CURTAIN_MARK_Y);
    this.write(display, PRICES[part], this.font, Colour.white, x, y + CURTAIN_PRICE_Y);
  }

  /** Writes a text centred in a picture's width from `x`. */
  private write(display: Display, text: string, font: Font, colour: number, x: number, y: number): void {
    display.drawText(text, font, colour, x + ((PICTURE_WIDTH + 1 - display.getTextWidth(text, font)) >> 1), y);
  }
}

/** The part that lies some pixels from where the joke starts. */
function partAt(distance: number): number {
  return distance < 0 ? 0 : distance >= PLANKS * PLANK_HEIGHT ? PLANKS : (distance / PLANK_HEIGHT) | 0;
}

/** Draws one band of the frame, some pixels in from its outside. */
function drawFrame(display: Display, inset: number, thickness: number, colour: number): void {
  const left = FIELD_WIDTH + inset;
  const width = SCREEN_WIDTH - inset - left;
  const height = FIELD_HEIGHT - 2 * inset;
  display.fillRectangle(colour, left, inset, width, thickness);
  display.fillRectangle(colour, left, inset + height - thickness, width, thickness);
  display.fillRectangle(colour, left, inset, thickness, height);
  display.fillRectangle(colour, left + width - thickness, inset, thickness, height);
}
