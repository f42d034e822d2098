import {
  Colour,
  countBits,
  drawPanel,
  frozen,
  type NumberStyle,
  type Picture,
  SCENE_HEIGHT,
  SCREEN_WIDTH,
  type Surface,
  type TextStyle,
} from "rifle-range/engine";
import { ART } from "./art";
import { SIDEBAR_X } from "./layout";
import { OPENING, opponentOf, RED, type Side, WHITE } from "./position";
import type { Rules } from "./rules";
import type { Message } from "./words";

const GAP = 3;
const LEFT = SIDEBAR_X + GAP;
const WIDTH = 92;

/** The height of a player's card, and places on it. */
const CARD_HEIGHT = 56;
const INSET = 4;
const EYES_X = LEFT + INSET + 10;
const EYES_Y = INSET + 15;
const NAME_X = LEFT + 66;
const COUNT_Y = 19;
const RACK_Y = 45;

/** The chalkboard, and places on it. */
const CHALKBOARD_Y = CARD_HEIGHT + 3 * GAP;
const CHALKBOARD_HEIGHT = SCENE_HEIGHT - 2 * CHALKBOARD_Y;
const CENTRE_X = LEFT + (WIDTH >> 1);
const HEADING_Y = CHALKBOARD_Y + 5;
const MESSAGE_Y = CHALKBOARD_Y + 18;
const LINE_HEIGHT = 14;
const FOOTNOTE_Y = CHALKBOARD_Y + CHALKBOARD_HEIGHT - 13;

/** The widest line that the chalkboard holds, in pixels. */
export const MESSAGE_WIDTH: number = WIDTH - 6;

/** A coming draw is counted down from this many moves. */
const DRAW_WARNING_MOVES = 15;

/** A thinking face looks up and down by turns, for this many ticks each. A power of two. */
const GLANCE_TICKS = 32;

const LINE: TextStyle = frozen({ align: "centre" });
const COUNT: TextStyle = frozen({ font: "title", align: "centre", colour: Colour.yellow });
const NOTE: TextStyle = frozen({ font: "tiny", align: "centre", colour: Colour.lime });
const MOVE_NUMBER: NumberStyle = frozen({ ...NOTE, prefix: "MOVE " });
const DRAW_WARNING: NumberStyle = frozen({ ...NOTE, prefix: "DRAW IN " });

/** Draws the wall beside the board: each player at that player's end, and a chalkboard that says what is going on. */
export function drawSidebar(surface: Surface, rules: Rules, message: Message): void {
  surface.pattern(ART.plank, SIDEBAR_X, 0, SCREEN_WIDTH - SIDEBAR_X, SCENE_HEIGHT);
  drawPlayer(surface, rules, RED, SCENE_HEIGHT - CARD_HEIGHT - GAP);
  drawPlayer(surface, rules, WHITE, GAP);
  drawPanel(surface, Colour.forest, Colour.sand, LEFT, CHALKBOARD_Y, WIDTH, CHALKBOARD_HEIGHT);
  if (rules.phase.name !== "loading") drawNotes(surface, rules);
  for (let row = 0; row < message.length; row++) {
    surface.text(message[row], CENTRE_X, MESSAGE_Y + row * LINE_HEIGHT, LINE, row === 0 ? Colour.yellow : Colour.white);
  }
}

/**
 * Draws a player's face, name and captures. The card's edge is lit on that player's turn, and for the winner. A move
 * counts only as its piece lands, and a save only once it has loaded.
 */
function drawPlayer(surface: Surface, rules: Rules, side: Side, y: number): void {
  const { phase, match } = rules;
  const { portrait, name } = rules.players[side];
  const flight = phase.name === "moving" ? phase.flight : null;
  const position = phase.name === "loading" ? OPENING : (flight?.before ?? match.position);
  const isToMove = side === position.turn;
  const isLit = phase.name === "over" ? side === match.winner : isToMove;
  const taken = position.takenBy(side) + (flight && isToMove ? countBits(flight.taken) : 0);
  const piece = ART.tallies[opponentOf(side)];
  drawPanel(surface, Colour.ink, isLit ? Colour.yellow : Colour.bark, LEFT, y, WIDTH, CARD_HEIGHT);
  surface.picture(portrait, LEFT + INSET, y + INSET);
  surface.picture(eyesOf(rules, isToMove), EYES_X, y + EYES_Y);
  surface.text(name, NAME_X, y + INSET, LINE);
  surface.number(taken, NAME_X, y + COUNT_Y, COUNT);
  surface.pattern(piece, LEFT + INSET, y + RACK_Y, taken * piece.width, piece.height);
}

/** A player's eyes. They answer a capture or a win, until the computer has been thinking for a while. */
function eyesOf({ phase, match }: Rules, isToMove: boolean): Picture {
  const { eyes } = ART;
  if (phase.name === "moving") {
    if (phase.flight.taken) return isToMove ? eyes.glad : eyes.hurt;
  } else if (phase.name === "thinking" && phase.computer.ticks >= GLANCE_TICKS) {
    if (isToMove && phase.computer.ticks & GLANCE_TICKS) return eyes.pondering;
  } else if (phase.name !== "loading" && (match.wasCapture || match.winner !== null)) {
    return isToMove ? eyes.hurt : eyes.glad;
  }
  return isToMove ? eyes.watching : eyes.calm;
}

/** Writes the move's number, and any warning. */
function drawNotes(surface: Surface, rules: Rules): void {
  const { phase, match } = rules;
  const movesToDraw = (match.pliesToDraw + 1) >> 1;
  const isMade = phase.name === "moving" || phase.name === "over";
  surface.number(isMade ? match.moves : (match.plies >> 1) + 1, CENTRE_X, HEADING_Y, MOVE_NUMBER);
  if (!match.ending && movesToDraw <= DRAW_WARNING_MOVES)
    surface.number(movesToDraw, CENTRE_X, FOOTNOTE_Y, DRAW_WARNING);
  else if (rules.hasUndone && rules.hasComputer) surface.text("NOT RANKED", CENTRE_X, FOOTNOTE_Y, NOTE);
}
