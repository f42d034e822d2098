import { Colour, frozen, type NumberStyle, type Surface } from "rifle-range/engine";
import { ART } from "./art";
import { pawnOf, portraitOf } from "./effects";
import {
  HEADING_HEIGHT,
  LARGE_PITCH,
  MAP_HEIGHT,
  MAP_TOP,
  MAP_WIDTH,
  NOTES_MARGIN,
  NOTES_WIDTH,
  SIDE_WIDTH,
  SMALL_PITCH,
  STRIP_TOP,
  TITLE_HEIGHT,
  TITLE_WIDTH,
} from "./layout";
import type { Look } from "./look";
import type { Line, Notes } from "./notes";
import { LARGE, SMALL, write } from "./pen";
import type { Player } from "./player";
import { Action } from "./rules";
import { Kind } from "./sights";

/** The page's edges, and those of its text. */
const LEFT = MAP_WIDTH;
const RIGHT = LEFT + SIDE_WIDTH;
const TEXT_LEFT = LEFT + NOTES_MARGIN;
const TEXT_RIGHT = RIGHT - NOTES_MARGIN;

const LOOK_TOP = MAP_TOP + 16;
const ROSTER_TOP = MAP_TOP + 22;
const ROSTER_PITCH = 18;

const { ink, red, wood, yellow, pink, white, grey, sky, sand, cream, navy, rust, brown } = Colour;

/** The colour of each kind of sight, on paper and in a look's dark window. */
const PAPER_COLOURS: readonly number[] = frozen([ink, red, red, red, ink, wood]);
const LOOK_COLOURS: readonly number[] = frozen([yellow, pink, pink, pink, white, grey, sky]);

const LEFT_OUT: NumberStyle = frozen({ font: "tiny", colour: brown, prefix: "and ", suffix: " more" });

/** Draws the open page of a look. */
export function drawLook(surface: Surface, { lines, hasLater }: Look): void {
  surface.box(sky, LEFT, MAP_TOP, SIDE_WIDTH, MAP_HEIGHT);
  surface.box(ink, LEFT + 1, LOOK_TOP - 1, SIDE_WIDTH - 2, STRIP_TOP - LOOK_TOP);
  surface.picture(ART.actions[Action.look], LEFT + 4, MAP_TOP + 3);
  surface.text("You see", LEFT + 20, MAP_TOP, LARGE.left, ink);
  for (let row = 0, y = LOOK_TOP; row < lines.length; row++, y += LARGE_PITCH) {
    if (lines[row].kind === Kind.room) surface.box(navy, LEFT + 1, y + 1, SIDE_WIDTH - 2, LARGE_PITCH);
    drawLargeLine(surface, lines[row], LOOK_COLOURS, y);
  }
  if (hasLater) surface.text("MORE...", RIGHT - 4, STRIP_TOP - 9, SMALL.right, sky);
}

/** Draws a player's bag, room and neighbours. */
export function drawNotes(surface: Surface, { player, roomName, lists, isSmall }: Notes): void {
  const pitch = isSmall ? SMALL_PITCH : LARGE_PITCH;
  surface.box(cream, LEFT, MAP_TOP, SIDE_WIDTH, MAP_HEIGHT);
  surface.box(sand, LEFT, MAP_TOP, SIDE_WIDTH, TITLE_HEIGHT - 2);
  surface.picture(portraitOf(player), LEFT + 4, MAP_TOP + 5);
  write(surface, player.name, ink, LEFT + 24, MAP_TOP + 1, TITLE_WIDTH);
  write(surface, roomName, navy, LEFT + 24, MAP_TOP + 13, TITLE_WIDTH);
  for (let index = 0, y = MAP_TOP + TITLE_HEIGHT; index < lists.length; index++) {
    const { heading, hasItems, lines, leftOut } = lists[index];
    surface.box(sand, TEXT_LEFT, y + 7, NOTES_WIDTH, 1);
    surface.text(heading, TEXT_LEFT, y, SMALL.left, rust);
    if (hasItems) surface.text("DAMAGE", TEXT_RIGHT, y, SMALL.right, rust);
    y += HEADING_HEIGHT;
    for (let row = 0; row < lines.length; row++, y += pitch) {
      if (isSmall) drawSmallLine(surface, lines[row], y);
      else drawLargeLine(surface, lines[row], PAPER_COLOURS, y - 2);
    }
    if (leftOut === 0) continue;
    surface.number(leftOut, TEXT_LEFT, y, LEFT_OUT);
    y += pitch;
  }
}

/** Draws the order of play, and points at the player whose turn it is, if any. */
export function drawRoster(surface: Surface, players: readonly Player[], active: Player | null): void {
  surface.box(cream, LEFT, MAP_TOP, SIDE_WIDTH, MAP_HEIGHT);
  surface.box(sand, LEFT, MAP_TOP, SIDE_WIDTH, 18);
  surface.text("Players", LEFT + (SIDE_WIDTH >> 1), MAP_TOP + 2, LARGE.centre, ink);
  for (let index = 0, y = ROSTER_TOP; index < players.length; index++, y += ROSTER_PITCH) {
    const player = players[index];
    if (player === active) {
      surface.box(navy, LEFT + 2, y, SIDE_WIDTH - 4, ROSTER_PITCH);
      surface.picture(ART.arrows.left, RIGHT - 11, y + 4);
    }
    surface.picture(pawnOf(player), TEXT_LEFT, y + 1);
    write(surface, player.name, player === active ? white : ink, LEFT + 20, y + 2, SIDE_WIDTH - 34);
  }
}

/** Draws a sight's name, in large letters if it fits, and an item's damage at the end of the line. */
function drawLargeLine(
  surface: Surface,
  { kind, name, width, damage }: Line,
  colours: readonly number[],
  y: number,
): void {
  write(surface, name, colours[kind], TEXT_LEFT, y, width);
  if (damage) surface.text(damage, TEXT_RIGHT, y, LARGE.right, colours[kind]);
}

/** Draws the same on paper, in small letters. */
function drawSmallLine(surface: Surface, { kind, name, damage }: Line, y: number): void {
  surface.text(name, TEXT_LEFT, y, SMALL.left, PAPER_COLOURS[kind]);
  if (damage) surface.text(damage, TEXT_RIGHT, y, SMALL.right, PAPER_COLOURS[kind]);
}
