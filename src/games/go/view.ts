import { Colour, frozen, type Picture, type Surface, type TextStyle } from "rifle-range/engine";
import { ART } from "./art";
import type { GoGame } from "./game";
import { BOARD_HEIGHT, BOARD_WIDTH, CELL, centreX, centreY, GRID } from "./layout";
import { COLUMN_LETTERS, PASS, SIZE } from "./point";
import { drawSide } from "./side-view";
import { TILES } from "./tiles";

const HALF_CELL = CELL >> 1;

/** Where the first lines cross, and how long each line is. */
const LINES_X = GRID.centreX(0);
const LINES_Y = GRID.centreY(0);
const LINE_LENGTH = (SIZE - 1) * CELL + 1;

const LETTERS: readonly string[] = frozen([...COLUMN_LETTERS]);
const NUMBERS_X = 5;
const LETTERS_Y = GRID.y + GRID.height + 1;
const EDGE_HEIGHT = 4;
const RAIL_HEIGHT = 2;
const LINE_NAME: TextStyle = frozen({ font: "tiny", colour: Colour.bark });

/** Draws a game of Go, from the back to the front. The board hides the left edge of the scene beside it. */
export function drawGame(surface: Surface, game: GoGame): void {
  const { phase, match } = game.rules;
  const { lastMove } = match.history;
  drawSide(surface, game);
  drawBoard(surface);
  surface.grid(TILES, game.tiles.cells, SIZE, GRID.x, GRID.y);
  if (phase !== "marking" && lastMove !== PASS) drawOn(surface, ART.lastMove, lastMove);
  if (game.shownCursor >= 0) drawCursor(surface, game);
  game.effects.landing.draw(surface);
}

/** Draws the wooden board, with its lines and their names. */
function drawBoard(surface: Surface): void {
  surface.box(Colour.bark, 0, 0, BOARD_WIDTH, BOARD_HEIGHT);
  surface.box(Colour.tan, 1, 1, BOARD_WIDTH - 2, BOARD_HEIGHT - 2);
  surface.box(Colour.brown, 1, BOARD_HEIGHT - EDGE_HEIGHT, BOARD_WIDTH - 2, EDGE_HEIGHT - 1);
  surface.pattern(ART.squares, LINES_X, LINES_Y, LINE_LENGTH, LINE_LENGTH);
  for (let line = 0; line < SIZE; line++) {
    surface.number(SIZE - line, NUMBERS_X, LINES_Y + line * CELL - 3, LINE_NAME);
    surface.text(LETTERS[line], LINES_X + line * CELL - 2, LETTERS_Y, LINE_NAME);
  }
}

/** Draws the cursor: rails along its row, brackets round its point with the stone that may go there, or both. */
function drawCursor(surface: Surface, { rules, picker, shownCursor: point, isPointShown }: GoGame): void {
  if (picker.range !== "all") {
    const y = centreY(point);
    const colour = isPointShown ? Colour.wood : Colour.red;
    const arrow = ART.rowArrow;
    surface.box(colour, 1, y - HALF_CELL - 1, BOARD_WIDTH - 2, RAIL_HEIGHT);
    surface.box(colour, 1, y + HALF_CELL, BOARD_WIDTH - 2, RAIL_HEIGHT);
    if (!isPointShown) surface.picture(arrow, GRID.x + GRID.width - (arrow.width >> 1), y - (arrow.height >> 1));
  }
  if (!isPointShown) return;
  if (rules.phase === "choosing" && rules.outlook.legal.has(point)) drawOn(surface, ART.held[rules.match.turn], point);
  drawOn(surface, ART.brackets, point);
}

/** Draws a picture with its middle on a point. */
function drawOn(surface: Surface, picture: Picture, point: number): void {
  surface.picture(picture, centreX(point) - (picture.width >> 1), centreY(point) - (picture.height >> 1));
}
