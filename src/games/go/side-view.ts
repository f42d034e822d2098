import {
  Colour,
  drawPanel,
  frozen,
  type MenuLayout,
  type NumberStyle,
  SCENE_HEIGHT,
  SCREEN_WIDTH,
  type Surface,
  type TextStyle,
} from "rifle-range/engine";
import { ART } from "./art";
import type { GoGame } from "./game";
import { BOARD_HEIGHT, FACE_X, FACE_Y, SIDE_WIDTH, SIDE_X } from "./layout";
import { BLACK, type Side, WHITE } from "./point";
import type { Rules } from "./rules";
import { playerName } from "./words";

const POND_X = SCREEN_WIDTH - ART.cover.width;
const CARDS_Y = 81;
const CARD_HEIGHT = 32;
const CARD_PITCH = CARD_HEIGHT + 1;
const NAME_X = SIDE_X + 38;
const NOTES_Y = CARDS_Y + 2 * CARD_PITCH;
const NOTE_PITCH = 16;
const MESSAGE_Y = (BOARD_HEIGHT + SCENE_HEIGHT - 14) >> 1;

/** Scores are kept in half points. */
const WHOLE_SCORE: NumberStyle = frozen({ colour: Colour.yellow, align: "right" });
const HALF_SCORE: NumberStyle = frozen({ ...WHOLE_SCORE, suffix: ".5" });
const CAPTURES: NumberStyle = frozen({ colour: Colour.silver, font: "tiny", prefix: "CAPTURED " });
const NOTE: TextStyle = frozen({ colour: Colour.silver, align: "centre" });
const WARNING: TextStyle = frozen({ colour: Colour.yellow });

/** The menu opens in place of the notes. */
export const MENU_LAYOUT: MenuLayout = frozen({
  x: SIDE_X + 3,
  y: NOTES_Y + 3,
  width: SIDE_WIDTH - 6,
  rows: 3,
  rowHeight: 17,
});

/** Draws all that is round the board: Master Moss at his pond, the players, some notes, and a message or a warning. */
export function drawSide(surface: Surface, { rules, effects, isInMenu, notes, message, warning }: GoGame): void {
  const face = effects.faceOf(rules.phase === "thinking");
  surface.picture(ART.cover, POND_X, 0);
  if (face) surface.picture(face, POND_X + FACE_X, FACE_Y);
  drawPlayer(surface, rules, BLACK, CARDS_Y);
  drawPlayer(surface, rules, WHITE, CARDS_Y + CARD_PITCH);
  drawPanel(surface, Colour.ink, Colour.navy, SIDE_X, NOTES_Y, SIDE_WIDTH, BOARD_HEIGHT - NOTES_Y);
  if (!isInMenu) drawNotes(surface, notes);
  if (warning) surface.text(warning, 4, MESSAGE_Y, WARNING);
  else surface.text(message, 4, MESSAGE_Y);
}

/** Draws one player's bowl, name, score and captures. The card is lit on that player's turn. */
function drawPlayer(surface: Surface, rules: Rules, side: Side, y: number): void {
  const { match } = rules;
  const halves = rules.halves[side];
  if (!match.isCounting && match.turn === side) {
    drawPanel(surface, Colour.navy, Colour.yellow, SIDE_X, y, SIDE_WIDTH, CARD_HEIGHT);
    surface.picture(ART.turnMark, SIDE_X + 3, y + 12);
  } else drawPanel(surface, Colour.night, Colour.navy, SIDE_X, y, SIDE_WIDTH, CARD_HEIGHT);
  surface.picture(ART.bowl[side], SIDE_X + 10, y + 6);
  surface.text(playerName(rules, side), NAME_X, y + 3);
  surface.number(halves >> 1, SCREEN_WIDTH - 3, y + 3, halves & 1 ? HALF_SCORE : WHOLE_SCORE);
  surface.number(match.history.captures[side], NAME_X, y + 20, CAPTURES);
}

/** Writes the notes under the players. */
function drawNotes(surface: Surface, notes: readonly string[]): void {
  for (let row = 0; row < notes.length; row++) {
    surface.text(notes[row], SIDE_X + (SIDE_WIDTH >> 1), NOTES_Y + 5 + row * NOTE_PITCH, NOTE);
  }
}
