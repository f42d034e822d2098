import {
  Colour,
  divide,
  drawPanel,
  frozen,
  type Picture,
  SCENE_HEIGHT,
  SCREEN_WIDTH,
  type Surface,
  type TextStyle,
} from "rifle-range/engine";
import { ART } from "./art";
import { has } from "./cells";
import type { Cursor } from "./cursor";
import type { MinesGame } from "./game";
import { columnOf, type Layout, rowOf } from "./layout";
import { FULL_PROGRESS } from "./mine-layer";
import type { Rules } from "./rules";
import { Tile } from "./tiles";

/** The sky takes the rows above this one. */
const HORIZON_Y = 24;

/** The width of the timber round the board. */
const TIMBER_PIXELS = 3;

/** How far the cursor's arrows reach outside the cell. They stop short of hiding a neighbour's digit. */
const ARROW_REACH_PIXELS = 4;

/** The places of what stands in the sky. */
const PLATE_Y = 2;
const PLATE_HEIGHT = 19;
const TEXT_Y = PLATE_Y + 2;
const BUBBLE_X = 88;
const BUBBLE_WIDTH = 166;
const BAR_X = BUBBLE_X + 94;
const BAR_WIDTH = 66;
const BAR_Y = PLATE_Y + 6;
const BAR_HEIGHT = 7;

/** The widest that the mole's words may be, in pixels. */
export const SPEECH_WIDTH = BUBBLE_WIDTH - 10;

const FIGURES: TextStyle = frozen({ colour: Colour.yellow, align: "right" });
const SPEECH: TextStyle = frozen({ colour: Colour.ink });

/** Draws a game of Mines, from the back to the front. */
export function drawGame(surface: Surface, game: MinesGame): void {
  const { rules, layout, cursor, effects, pressedCell } = game;
  const { grid } = layout;
  drawHeath(surface, layout);
  surface.grid(layout.tiles, rules.field.tiles, grid.columns, grid.x, grid.y);
  if (has(rules.field.covered, pressedCell)) drawDent(surface, layout, pressedCell);
  if (!rules.isDecided) drawCursor(surface, layout, cursor, cursor.cell === pressedCell);
  effects.earth.draw(surface);
  effects.glint.draw(surface);
  effects.blast.draw(surface);
  drawFigures(surface, rules);
  drawMole(surface, faceOf(rules, pressedCell), game.speech);
  if (rules.layer) drawProgress(surface, rules.layer.progress);
}

/** Draws the sky, the heath and its props, and the timber round the board. */
function drawHeath(surface: Surface, { grid, props }: Layout): void {
  surface.pattern(ART.sky, 0, 0, SCREEN_WIDTH, HORIZON_Y);
  surface.pattern(ART.heath, 0, HORIZON_Y, SCREEN_WIDTH, SCENE_HEIGHT - HORIZON_Y);
  for (let index = 0; index < props.length; index++) {
    const prop = props[index];
    surface.picture(prop[0], prop[1], prop[2]);
  }
  const { x, y, width, height } = grid;
  const margin = TIMBER_PIXELS;
  drawPanel(surface, Colour.wood, Colour.bark, x - margin, y - margin, width + 2 * margin, height + 2 * margin);
}

/** Draws the turf of a cell as it gives under a press. */
function drawDent(surface: Surface, { tiles, grid }: Layout, cell: number): void {
  surface.picture(tiles[Tile.dented], grid.x + columnOf(cell) * grid.side, grid.y + rowOf(cell) * grid.side);
}

/** Frames the cursor's cell. Unless that is being pressed, arrows show which way the cursor will move. */
function drawCursor(
  surface: Surface,
  { grid, arrows }: Layout,
  { cell, isVertical }: Cursor,
  isPressed: boolean,
): void {
  const column = columnOf(cell);
  const row = rowOf(cell);
  // The frame takes in the line that parts the cell from the next, and a pixel more on each side.
  const side = grid.side + 1;
  grid.drawCursor(surface, isPressed ? Colour.orange : Colour.magenta, column, row, side + 2);
  if (isPressed) return;
  const x = grid.x + column * grid.side;
  const y = grid.y + row * grid.side;
  const middle = (side - arrows.up.width) >> 1;
  const far = side + ARROW_REACH_PIXELS - arrows.up.height;
  if (isVertical) {
    surface.picture(arrows.up, x + middle, y - ARROW_REACH_PIXELS);
    surface.picture(arrows.down, x + middle, y + far);
  } else {
    surface.picture(arrows.left, x - ARROW_REACH_PIXELS, y + middle);
    surface.picture(arrows.left, x + far, y + middle, true);
  }
}

/** Draws the mine counter and the clock. A won board has no mine left to find, flagged or not. */
function drawFigures(surface: Surface, { field, isDecided, clock }: Rules): void {
  drawPanel(surface, Colour.bark, Colour.ink, 3, PLATE_Y, 50, PLATE_HEIGHT);
  surface.picture(ART.badges.mine, 6, PLATE_Y + 3);
  surface.number(isDecided && !field.blownMine ? 0 : field.minesLeft, 50, TEXT_Y, FIGURES);
  drawPanel(surface, Colour.bark, Colour.ink, 259, PLATE_Y, 58, PLATE_HEIGHT);
  surface.picture(ART.badges.clock, 262, PLATE_Y + 3);
  surface.text(clock, 314, TEXT_Y, FIGURES);
}

/** How the mole looks. */
function faceOf({ isDecided, field }: Rules, pressedCell: number): Picture {
  if (isDecided) return field.blownMine ? ART.mole.singed : ART.mole.proud;
  return pressedCell ? ART.mole.tense : ART.mole.calm;
}

/** Draws the mole, and his words in a bubble. */
function drawMole(surface: Surface, face: Picture, speech: string): void {
  const tail = ART.badges.bubbleTail;
  surface.picture(face, 58, 1);
  drawPanel(surface, Colour.white, Colour.ink, BUBBLE_X, PLATE_Y, BUBBLE_WIDTH, PLATE_HEIGHT);
  surface.picture(tail, BUBBLE_X - tail.width + 1, PLATE_Y + 9);
  surface.text(speech, BUBBLE_X + 6, TEXT_Y, SPEECH);
}

/** Draws a bar in the bubble, for how far the laying of the mines has got. */
function drawProgress(surface: Surface, progress: number): void {
  surface.box(Colour.night, BAR_X - 1, BAR_Y - 1, BAR_WIDTH + 2, BAR_HEIGHT + 2);
  surface.box(Colour.lime, BAR_X, BAR_Y, divide(progress * BAR_WIDTH, FULL_PROGRESS), BAR_HEIGHT);
}
