import { Colour, highestBit, type Picture, type Surface } from "rifle-range/engine";
import { ART } from "./art";
import type { Flight } from "./flight";
import type { CheckersGame } from "./game";
import { centreX, centreY, FRAME_PIXELS, GRID, rowOf, SQUARE_PIXELS } from "./layout";
import { capturesOf, endOf, type Move } from "./position";
import { shownMove } from "./rules";
import { drawSidebar } from "./sidebar-view";
import { BOARD_SIZE, COLUMNS, directionOf } from "./squares";
import { PIECE_TILES, pieceOn, SQUARE_TILES } from "./tiles";

/** Where the right and the bottom of the frame begin. */
const FAR_EDGE = FRAME_PIXELS + GRID.width;

/** Draws a game of Checkers, from the back to the front. */
export function drawGame(surface: Surface, game: CheckersGame): void {
  const { tiles, effects } = game;
  const { phase } = game.rules;
  const move = shownMove(phase);
  drawSidebar(surface, game.rules, game.message);
  drawFrame(surface);
  surface.grid(SQUARE_TILES, tiles.squares, BOARD_SIZE, FRAME_PIXELS, FRAME_PIXELS);
  if (move) {
    drawCursor(surface, move[0]);
    drawCursor(surface, endOf(move));
  }
  surface.grid(PIECE_TILES, tiles.pieces, BOARD_SIZE, FRAME_PIXELS, FRAME_PIXELS);
  if (move) drawHints(surface, move, phase.name === "choosing" ? phase.chooser.destinations : 0);
  effects.puff.draw(surface);
  if (phase.name === "moving") drawFlier(surface, phase.flight);
  effects.sparkle.draw(surface);
}

/** Draws the wooden frame. */
function drawFrame(surface: Surface): void {
  const { rail, post, corner } = ART.frame;
  const length = GRID.width;
  for (let edge = 0; edge <= FAR_EDGE; edge += FAR_EDGE) {
    surface.pattern(rail, FRAME_PIXELS, edge, length, FRAME_PIXELS);
    surface.pattern(post, edge, FRAME_PIXELS, FRAME_PIXELS, length);
    surface.picture(corner, edge, 0);
    surface.picture(corner, edge, FAR_EDGE);
  }
}

/** Frames one end of the shown move. */
function drawCursor(surface: Surface, square: number): void {
  GRID.drawCursor(surface, Colour.yellow, COLUMNS[square], rowOf(square), SQUARE_PIXELS - 2);
}

/** Marks a move's victims and its hops, and the other squares on which its piece could end. */
function drawHints(surface: Surface, move: Move, destinations: number): void {
  drawOnEach(surface, ART.spot, destinations & ~((1 << move[0]) | (1 << endOf(move))));
  drawOnEach(surface, ART.cross, capturesOf(move));
  for (let hop = 1; hop < move.length; hop++) {
    const direction = directionOf(move[hop - 1], move[hop]);
    drawCentred(surface, ART.arrows[direction >> 1], centreX(move[hop]), centreY(move[hop]), (direction & 1) === 1);
  }
}

/** Draws the piece that is being moved. */
function drawFlier(surface: Surface, { before, move, x, y }: Flight): void {
  drawCentred(surface, PIECE_TILES[pieceOn(before, move[0])], x, y);
}

/** Draws one picture on every square of a mask. */
function drawOnEach(surface: Surface, picture: Picture, mask: number): void {
  for (let rest = mask; rest; ) {
    const square = highestBit(rest);
    rest ^= 1 << square;
    drawCentred(surface, picture, centreX(square), centreY(square));
  }
}

/** Draws a picture with its middle at a point. */
function drawCentred(surface: Surface, picture: Picture, x: number, y: number, isFlipped = false): void {
  surface.picture(picture, x - (picture.width >> 1), y - (picture.height >> 1), isFlipped);
}
