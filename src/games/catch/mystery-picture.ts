import type { Card } from "engine/card";
import { frozen } from "engine/frozen";
import type { TextStyle } from "engine/label";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { FIELD_HEIGHT, FIELD_WIDTH } from "./field";
import type { Joke } from "./jokes";
import { LEVEL_POINTS, type Rules, WINNING_POINTS } from "./rules";

/** A plank comes off at each new level, and the curtain over the last part at the win. */
export const PLANKS = 7;
export const PARTS = PLANKS + 1;

const FRAME_WIDTH = 4;
export const PICTURE_X = FIELD_WIDTH + FRAME_WIDTH;
export const PICTURE_WIDTH = 80;
const PICTURE_HEIGHT = FIELD_HEIGHT - 2 * FRAME_WIDTH;
const MIDDLE_X = PICTURE_WIDTH >> 1;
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

const CAPTION: TextStyle = frozen({ align: "centre", colour: Colour.ink });
const QUESTION_MARK: TextStyle = frozen({ align: "centre", colour: Colour.yellow, font: "title" });

/** The score written on each part's cover. */
const PRICES: readonly string[] = frozen(
  Array.from({ length: PARTS }, (_, part) => `${Math.min((part + 1) * LEVEL_POINTS, WINNING_POINTS)}`),
);

/** The joke in its frame, and the covers that slide off it. */
export class MysteryPicture {
  /** How far the covers have slid, all told. Each goes the picture's width, and then the next may start. */
  private slidPixels = 0;
  private readonly covers: Card;

  /** Hangs a joke, wholly covered. */
  constructor(
    stage: Stage,
    readonly joke: Joke,
  ) {
    const width = PICTURE_WIDTH + 2 * FRAME_WIDTH;
    const frame = stage.card(FIELD_WIDTH, 0, width, FIELD_HEIGHT).frame(Colour.bark, 0, 0, width, FIELD_HEIGHT);
    frame.frame(Colour.yellow, 1, 1, width - 2, FIELD_HEIGHT - 2, 2);
    frame.frame(Colour.rust, FRAME_WIDTH - 1, FRAME_WIDTH - 1, PICTURE_WIDTH + 2, PICTURE_HEIGHT + 2);
    this.writeJoke(stage.card(PICTURE_X, FRAME_WIDTH, PICTURE_WIDTH, PICTURE_HEIGHT));
    this.covers = stage.card(PICTURE_X, FRAME_WIDTH, PICTURE_WIDTH, PICTURE_HEIGHT);
  }

  /** Slides a cover for one tick, if the score has paid for one that is still there. */
  step({ hasWon, level }: Rules): void {
    if (this.slidPixels < (hasWon ? PARTS : level - 1) * PICTURE_WIDTH) this.slidPixels += SLIDE_PIXELS_PER_TICK;
  }

  /** Shows the planks and the curtain that are left, each with the score that takes it off. */
  draw(): void {
    const { covers, slidPixels } = this;
    if (!covers.beginIfChanged(slidPixels)) return;
    const uncovered = divide(slidPixels, PICTURE_WIDTH);
    // The last to go comes first, so that each keeps its place in the list.
    for (let part = PLANKS; part >= uncovered; part--) {
      const x = part === uncovered ? slidPixels % PICTURE_WIDTH : 0;
      const y = this.topOf(part, part < PLANKS ? PLANK_HEIGHT : CURTAIN_HEIGHT);
      if (part < PLANKS) covers.picture(ART.plank, x, y).text(PRICES[part], x + MIDDLE_X, y + 1, CAPTION, Colour.cream);
      else {
        covers.pattern(ART.curtain, x, y, PICTURE_WIDTH, CURTAIN_HEIGHT);
        covers.text("?", x + MIDDLE_X, y + CURTAIN_MARK_Y, QUESTION_MARK);
        covers.text(PRICES[part], x + MIDDLE_X, y + CURTAIN_PRICE_Y, CAPTION, Colour.white);
      }
    }
    covers.end();
  }

  /** The top row of something that starts at a part and runs towards the punch line. */
  private topOf(part: number, height: number): number {
    const distance = part * PLANK_HEIGHT;
    return this.joke.isUpward ? PICTURE_HEIGHT - distance - height : distance;
  }

  /** Writes the title and the set-up, the middle with its remarks, and the punch line with the last words beyond it. */
  private writeJoke(card: Card): void {
    const { art, title, remarks, backing, lastWords, isUpward } = this.joke;
    const titleY = this.topOf(0, TITLE_HEIGHT);
    card.box(Colour.cream, 0, titleY, PICTURE_WIDTH, TITLE_HEIGHT).text(title, MIDDLE_X, titleY, CAPTION);
    card.picture(art.setUp, 0, isUpward ? titleY - art.setUp.height : titleY + TITLE_HEIGHT);

    const middleX = PICTURE_WIDTH - art.middle.width;
    const middleY = this.topOf(SET_UP_PARTS, art.middle.height);
    card.box(backing, 0, middleY, middleX, art.middle.height).picture(art.middle, middleX, middleY);
    for (const [row, remark] of remarks.entries())
      card.text(remark, 2, this.topOf(SET_UP_PARTS + row, PLANK_HEIGHT) + 1);

    const artY = this.topOf(PLANKS, art.punchLine.height);
    const wordsY = isUpward ? artY - LAST_WORDS_HEIGHT : artY + art.punchLine.height;
    card.picture(art.punchLine, 0, artY).box(Colour.cream, 0, wordsY, PICTURE_WIDTH, LAST_WORDS_HEIGHT);
    for (const [row, line] of lastWords.entries())
      card.text(line, MIDDLE_X, wordsY - 1 + row * LAST_WORDS_PITCH, CAPTION);
  }
}
