import { Actor } from "engine/actor";
import { type Bitmap, type Display, FILL_BYTES, type Font, GLYPH_BYTES, PATTERN_BYTES } from "engine/display";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { BOARD_HEIGHT, BOARD_WIDTH, CELL, GRID_X, GRID_Y } from "./layout";
import { COLUMN_LETTERS, SIZE } from "./point";

/** Where the first lines cross, and how long each line is. */
const LINES_X = GRID_X + (CELL >> 1);
const LINES_Y = GRID_Y + (CELL >> 1);
const LINE_LENGTH = (SIZE - 1) * CELL + 1;

const ROW_NUMBERS = "987654321";
const NUMBERS_X = 5;
const LETTERS_Y = GRID_Y + SIZE * CELL + 1;
const EDGE_HEIGHT = 4;
const BYTES = 3 * FILL_BYTES + PATTERN_BYTES + 2 * SIZE * GLYPH_BYTES;

/** The wooden board, with its lines and their names. It is one actor, because its twenty parts would crowd the heap. */
export class Goban extends Actor {
  private readonly bitmap: Bitmap;
  private readonly font: Font;

  /** Stands in the screen's top left corner. */
  constructor(stage: Stage) {
    super(stage, 0, 0, BOARD_WIDTH, BOARD_HEIGHT);
    this.bitmap = stage.sheet(ART.squares.sheet).bitmap;
    this.font = stage.font("tiny");
  }

  /** Draws the wood and the lines, and the names only when the area reaches them. */
  override draw(display: Display, left: number, _top: number, _right: number, bottom: number): number {
    const { x, y, width, height } = ART.squares;
    display.fillRectangle(Colour.bark, 0, 0, BOARD_WIDTH, BOARD_HEIGHT);
    display.fillRectangle(Colour.brown, 1, BOARD_HEIGHT - EDGE_HEIGHT, BOARD_WIDTH - 2, EDGE_HEIGHT - 1);
    display.fillRectangle(Colour.tan, 1, 1, BOARD_WIDTH - 2, BOARD_HEIGHT - EDGE_HEIGHT - 1);
    display.fillPattern(this.bitmap, LINES_X, LINES_Y, LINE_LENGTH, LINE_LENGTH, x, y, width, height);
    for (let line = 0; line < SIZE && left < GRID_X; line++) {
      display.drawText(ROW_NUMBERS[line], this.font, Colour.bark, NUMBERS_X, LINES_Y + line * CELL - 3);
    }
    for (let line = 0; line < SIZE && bottom > LETTERS_Y; line++) {
      display.drawText(COLUMN_LETTERS[line], this.font, Colour.bark, LINES_X + line * CELL - 2, LETTERS_Y);
    }
    return BYTES;
  }
}
