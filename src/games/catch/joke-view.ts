import { Colour, divide, frozen, type Surface, type TextStyle } from "rifle-range/engine";
import { ART } from "./art";
import { type Joke, PLANKS } from "./jokes";
import { FIELD_HEIGHT, FIELD_WIDTH, FRAME_WIDTH, PICTURE_WIDTH, PICTURE_X } from "./layout";
import { LEVEL_POINTS, WINNING_POINTS } from "./rules";

const PICTURE_Y = FRAME_WIDTH;
const PICTURE_HEIGHT = FIELD_HEIGHT - 2 * FRAME_WIDTH;
const MIDDLE_X = PICTURE_X + (PICTURE_WIDTH >> 1);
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

const CAPTION: TextStyle = frozen({ align: "centre", colour: Colour.ink });
const QUESTION_MARK: TextStyle = frozen({ align: "centre", colour: Colour.yellow, font: "title" });

/** Draws a joke in its frame, under the covers that have not slid off it. */
export function drawMysteryPicture(surface: Surface, joke: Joke, slidPixels: number): void {
  const width = PICTURE_WIDTH + 2 * FRAME_WIDTH;
  surface.box(Colour.bark, FIELD_WIDTH, 0, width, FIELD_HEIGHT);
  surface.box(Colour.yellow, FIELD_WIDTH + 1, 1, width - 2, FIELD_HEIGHT - 2);
  surface.box(Colour.rust, PICTURE_X - 1, PICTURE_Y - 1, PICTURE_WIDTH + 2, PICTURE_HEIGHT + 2);
  surface.clip(PICTURE_X, PICTURE_Y, PICTURE_WIDTH, PICTURE_HEIGHT);
  drawSetUp(surface, joke);
  drawMiddle(surface, joke);
  drawPunchLine(surface, joke);
  drawCovers(surface, joke, slidPixels);
  surface.clip();
}

/** The top row of something that starts at a part and runs towards the punch line. */
function topOf({ isUpward }: Joke, part: number, height: number): number {
  const distance = part * PLANK_HEIGHT;
  return PICTURE_Y + (isUpward ? PICTURE_HEIGHT - distance - height : distance);
}

/** Draws the title, and the first picture. */
function drawSetUp(surface: Surface, joke: Joke): void {
  const { setUp } = joke.art;
  const y = topOf(joke, 0, TITLE_HEIGHT);
  surface.box(Colour.cream, PICTURE_X, y, PICTURE_WIDTH, TITLE_HEIGHT);
  surface.text(joke.title, MIDDLE_X, y, CAPTION);
  surface.picture(setUp, PICTURE_X, joke.isUpward ? y - setUp.height : y + TITLE_HEIGHT);
}

/** Draws the long, thin picture, with a remark beside each part of it. */
function drawMiddle(surface: Surface, joke: Joke): void {
  const { art, remarks, backing } = joke;
  const { width, height } = art.middle;
  const y = topOf(joke, SET_UP_PARTS, height);
  surface.box(backing, PICTURE_X, y, PICTURE_WIDTH - width, height);
  surface.picture(art.middle, PICTURE_X + PICTURE_WIDTH - width, y);
  for (let row = 0; row < remarks.length; row++) {
    surface.text(remarks[row], PICTURE_X + 2, topOf(joke, SET_UP_PARTS + row, PLANK_HEIGHT) + 1);
  }
}

/** Draws the last picture, and the last words beyond it. */
function drawPunchLine(surface: Surface, joke: Joke): void {
  const { art, lastWords, isUpward } = joke;
  const artY = topOf(joke, PLANKS, art.punchLine.height);
  const wordsY = isUpward ? artY - LAST_WORDS_HEIGHT : artY + art.punchLine.height;
  surface.picture(art.punchLine, PICTURE_X, artY);
  surface.box(Colour.cream, PICTURE_X, wordsY, PICTURE_WIDTH, LAST_WORDS_HEIGHT);
  surface.text(lastWords[0], MIDDLE_X, wordsY - 1, CAPTION);
  surface.text(lastWords[1], MIDDLE_X, wordsY - 1 + LAST_WORDS_PITCH, CAPTION);
}

/** Draws the planks and the curtain that are left, each with the score that takes it off. */
function drawCovers(surface: Surface, joke: Joke, slidPixels: number): void {
  const first = divide(slidPixels, PICTURE_WIDTH);
  for (let part = first; part <= PLANKS; part++) {
    const slide = part === first ? slidPixels % PICTURE_WIDTH : 0;
    if (part < PLANKS) drawPlank(surface, slide, topOf(joke, part, PLANK_HEIGHT), (part + 1) * LEVEL_POINTS);
    else drawCurtain(surface, slide, topOf(joke, part, CURTAIN_HEIGHT));
  }
}

/** Draws a plank that has slid some way to the right. */
function drawPlank(surface: Surface, slide: number, y: number, price: number): void {
  surface.picture(ART.plank, PICTURE_X + slide, y);
  surface.number(price, MIDDLE_X + slide, y + 1, CAPTION, Colour.cream);
}

/** Draws the curtain over the punch line, when it has slid some way to the right. */
function drawCurtain(surface: Surface, slide: number, y: number): void {
  surface.pattern(ART.curtain, PICTURE_X + slide, y, PICTURE_WIDTH, CURTAIN_HEIGHT);
  surface.text("?", MIDDLE_X + slide, y + CURTAIN_MARK_Y, QUESTION_MARK);
  surface.number(WINNING_POINTS, MIDDLE_X + slide, y + CURTAIN_PRICE_Y, CAPTION, Colour.white);
}
