import {
  Colour,
  divide,
  drawTally,
  frozen,
  type NumberStyle,
  SCREEN_WIDTH,
  type Surface,
  type TallyStyle,
  type TextStyle,
} from "rifle-range/engine";
import { ART } from "../art";
import { RANGE_BOTTOM, RANGE_TOP } from "../layout";
import { LEVELS, LEVELS_PER_SCENE } from "./levels";
import { LOOKS } from "./looks";
import { CELL_HEIGHT, CELL_WIDTH, type Picker } from "./picker";
import { numberOf, SCENES } from "./scenes";
import { STARS_PER_LEVEL } from "./turn";
import { ALL_STARS } from "./words";

/** A line is left clear under each row. */
const HEIGHT = CELL_HEIGHT - 1;

/** The dark tag that holds a level's number and stars, from the corner of its cell. */
const TAG_X = 47;
const TAG_Y = 9;
const TAG_WIDTH = 31;
const TAG_HEIGHT = 27;

const NUMBERS = frozen(LEVELS.map((_, index) => numberOf(index)));

const NAME: TextStyle = frozen({ font: "title", colour: Colour.yellow });
const NUMBER: TextStyle = frozen({ align: "centre" });
const TOTAL: NumberStyle = frozen({ align: "right", suffix: ` of ${ALL_STARS}` });
const SMALL_PRINT: TextStyle = frozen({ font: "tiny", colour: Colour.tan });
const { small, noSmall } = ART.gallery.stars;
const STARS: TallyStyle = frozen({ picture: small, spent: noSmall, pitch: small.width + 1 });

/** Draws the choice of levels: the chosen one's name, a row for each scene, and the cursor. */
export function drawPicker(surface: Surface, { index, reached, stars, totalStars }: Picker): void {
  surface.text(LEVELS[index].name, 4, 0, NAME);
  surface.number(totalStars, SCREEN_WIDTH - 17, 6, TOTAL);
  surface.picture(small, SCREEN_WIDTH - 14, 8);
  for (let row = 0; row < SCENES.length; row++) {
    surface.pattern(SCENES[row].strips[0], 0, RANGE_TOP + row * CELL_HEIGHT, SCREEN_WIDTH, HEIGHT);
  }
  for (let cell = 0; cell < LEVELS.length; cell++) {
    if (cell < reached) drawOpenCell(surface, cell, stars[cell]);
    else drawShutCell(surface, cell);
  }
  surface.text("CLEAR A STAGE TO OPEN THE NEXT. PRACTICE IS NOT RANKED.", 3, RANGE_BOTTOM + 2, SMALL_PRINT);
  surface.frame(Colour.ink, leftOf(index) - 1, topOf(index) - 1, CELL_WIDTH + 2, HEIGHT + 2);
  surface.frame(Colour.yellow, leftOf(index), topOf(index), CELL_WIDTH, HEIGHT, 2);
}

/** Draws a level that can be played: what it asks for, its number and its stars. */
function drawOpenCell(surface: Surface, index: number, stars: number): void {
  const x = leftOf(index);
  const y = topOf(index);
  const { kind } = LEVELS[index].goal;
  // A letter's second pose is the lit one.
  const picture = LOOKS[kind].poses[kind === "letter" ? 1 : 0];
  surface.clip(x, y, CELL_WIDTH, HEIGHT);
  surface.picture(picture, x + ((TAG_X + 2 - picture.width) >> 1), y + HEIGHT - 2 - picture.height);
  surface.clip();
  surface.box(Colour.ink, x + TAG_X, y + TAG_Y, TAG_WIDTH, TAG_HEIGHT);
  surface.box(Colour.ink, x + CELL_WIDTH - 1, y, 1, HEIGHT);
  surface.text(NUMBERS[index], x + TAG_X + (TAG_WIDTH >> 1) + 1, y + TAG_Y, NUMBER);
  drawTally(surface, STARS, x + TAG_X + 1, y + TAG_Y + 15, stars, STARS_PER_LEVEL);
}

/** Draws the shutter of a level that has not been reached. */
function drawShutCell(surface: Surface, index: number): void {
  const x = leftOf(index);
  const y = topOf(index);
  surface.box(Colour.ink, x, y, CELL_WIDTH, HEIGHT);
  surface.box(Colour.night, x + 1, y + 1, CELL_WIDTH - 2, HEIGHT - 2);
  surface.text(NUMBERS[index], x + (CELL_WIDTH >> 1), y + TAG_Y + 6, NUMBER, Colour.slate);
}

/** The left edge of a level's cell. */
function leftOf(index: number): number {
  return (index % LEVELS_PER_SCENE) * CELL_WIDTH;
}

/** The top of a level's cell. */
function topOf(index: number): number {
  return RANGE_TOP + divide(index, LEVELS_PER_SCENE) * CELL_HEIGHT;
}
