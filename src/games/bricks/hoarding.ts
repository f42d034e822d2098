import { Actor } from "engine/actor";
import {
  type Display,
  FILL_BYTES,
  type Font,
  GLYPH_BYTES,
  PATTERN_BYTES,
  SCENE_HEIGHT,
  SCREEN_WIDTH,
  type Sheet,
} from "engine/display";
import { frozen } from "engine/frozen";
import { Colour } from "engine/palette";
import { drawPicture } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { FIELD_RIGHT } from "./field";
import { FRAME_PIXELS } from "./scenery";

const LEFT = FIELD_RIGHT + FRAME_PIXELS;
const WIDTH = SCREEN_WIDTH - LEFT;
export const HOARDING_CENTRE = LEFT + (WIDTH >> 1);

const PLATE_WIDTH = 70;
const PLATE_LEFT = HOARDING_CENTRE - (PLATE_WIDTH >> 1);
const CAPTION_MARGIN = 3;

/** A captioned plate, with room under the caption for something that changes. */
export interface Plate {
  readonly caption: string;
  readonly y: number;
  readonly height: number;
}

const TITLE_PLATE: Plate = frozen({ caption: "BRICKS", y: 5, height: 20 });
export const SCORE_PLATE: Plate = frozen({ caption: "SCORE", y: 29, height: 38 });
export const LEVEL_PLATE: Plate = frozen({ caption: "WALL", y: 70, height: 38 });
export const BALLS_PLATE: Plate = frozen({ caption: "BALLS", y: 111, height: 29 });
export const SPEED_PLATE: Plate = frozen({ caption: "SPEED", y: 143, height: 29 });
const PLATES = frozen([SCORE_PLATE, LEVEL_PLATE, BALLS_PLATE, SPEED_PLATE]);

export const FOREMAN_X = HOARDING_CENTRE - (ART.foreman.width >> 1);
export const FOREMAN_Y = SCENE_HEIGHT - ART.foreman.height;

/** The part of the signboard that never changes. It is one actor, since making a dozen would slow the game's start. */
export class Hoarding extends Actor {
  private readonly art: Sheet;
  private readonly titleFont: Font;
  private readonly captionFont: Font;

  /** Stands to the right of the field. */
  constructor(stage: Stage) {
    super(stage, LEFT, 0, WIDTH, SCENE_HEIGHT);
    this.art = stage.sheet(ART.planks.sheet);
    this.titleFont = stage.font("text");
    this.captionFont = stage.font("tiny");
  }

  /** Draws the planks, and whatever is on them in the rows being repainted. */
  override draw(display: Display, _left: number, top: number, _right: number, bottom: number): number {
    const { x, y, width, height } = ART.planks;
    let bytes = PATTERN_BYTES;
    display.fillPattern(this.art.bitmap, LEFT, 0, WIDTH, SCENE_HEIGHT, x, y, width, height);
    if (top < SCORE_PLATE.y) bytes += drawPlate(display, TITLE_PLATE, this.titleFont, Colour.yellow, Colour.ink);
    for (let index = 0; index < PLATES.length; index++) {
      const plate = PLATES[index];
      if (plate.y >= bottom) break;
      if (plate.y + plate.height > top) bytes += drawPlate(display, plate, this.captionFont, Colour.ink, Colour.sand);
    }
    if (bottom > FOREMAN_Y) bytes += drawPicture(display, this.art, ART.foreman, FOREMAN_X, FOREMAN_Y);
    return bytes;
  }
}

/** Draws a plate, whose edge is in the colour of its caption, and returns the display-list bytes that took. */
function drawPlate(display: Display, { caption, y, height }: Plate, font: Font, fill: number, ink: number): number {
  const captionX = HOARDING_CENTRE - (display.getTextWidth(caption, font) >> 1);
  display.fillRectangle(ink, PLATE_LEFT, y, PLATE_WIDTH, height);
  display.fillRectangle(fill, PLATE_LEFT + 1, y + 1, PLATE_WIDTH - 2, height - 2);
  display.drawText(caption, font, ink, captionX, y + CAPTION_MARGIN);
  return 2 * FILL_BYTES + caption.length * GLYPH_BYTES;
}
