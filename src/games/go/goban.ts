import type { TextStyle } from "engine/label";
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
const LINE_NAME: TextStyle = Object.freeze({ font: "tiny", colour: Colour.bark });

/** Puts the wooden board in the screen's top left corner. The lines' names have cards that no stone crosses. */
export function addGoban(stage: Stage): void {
  const wood = stage.card(0, 0, BOARD_WIDTH, BOARD_HEIGHT);
  wood.plate(Colour.tan, Colour.bark, 0, 0, BOARD_WIDTH, BOARD_HEIGHT);
  wood.box(Colour.brown, 1, BOARD_HEIGHT - EDGE_HEIGHT, BOARD_WIDTH - 2, EDGE_HEIGHT - 1);
  wood.pattern(ART.squares, LINES_X, LINES_Y, LINE_LENGTH, LINE_LENGTH);
  const numbers = stage.card(0, 0, GRID_X, LETTERS_Y);
  const letters = stage.card(0, LETTERS_Y, BOARD_WIDTH, BOARD_HEIGHT - LETTERS_Y);
  for (let line = 0; line < SIZE; line++) {
    numbers.text(ROW_NUMBERS[line], NUMBERS_X, LINES_Y + line * CELL - 3, LINE_NAME);
    letters.text(COLUMN_LETTERS[line], LINES_X + line * CELL - 2, 0, LINE_NAME);
  }
}
