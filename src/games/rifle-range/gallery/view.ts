import { Colour, drawTally, frozen, SCREEN_WIDTH, type Surface, type TextStyle } from "rifle-range/engine";
import { ART } from "../art";
import { FAR, MIDDLE } from "./acts";
import { type Board, Ceremony, Standings } from "./boards";
import { Booth } from "./booth";
import { drawBooth } from "./booth-view";
import type { KindName } from "./kinds";
import { LOOKS } from "./looks";
import { Picker } from "./picker";
import { drawPicker } from "./picker-view";
import { type Player, TRIES_PER_RUN } from "./rules";
import { drawMarquee, drawScene } from "./scenery-view";
import { SCENES } from "./scenes";
import { HEADING, SMALL_HEARTS } from "./scoreboard-view";

const CENTRE_X = SCREEN_WIDTH >> 1;

/** The top and the height of each marquee. */
const BOARD_Y = 72;
const BOARD_HEIGHT = 96;
const STANDINGS_Y = 38;
const STANDINGS_HEIGHT = 160;
const VICTORY_Y = MIDDLE + 6;
const VICTORY_HEIGHT = 88;

/** The standings are a table. These are the left of its names, the middle of each other column, and its rows. */
const NAME_X = 56;
const CLEARED_X = 140;
const POINTS_X = 192;
const TRIES_X = 248;
const HEADINGS_Y = 78;
const FIRST_ROW_Y = 87;
const SECOND_ROW_Y = 105;

const PARADE: readonly KindName[] = frozen(["bruno", "hen", "duck", "duckling", "thief", "knight", "engine"]);
const PARADE_GAP = 54;
const PARADE_LAP = PARADE.length * PARADE_GAP;

/** A marcher takes a new stride every eight ticks. */
const STRIDE_SHIFT = 3;

const CENTRED: TextStyle = frozen({ align: "centre" });

/** Draws whichever screen a run or practice has come to. */
export function drawGame(surface: Surface, { screen }: { readonly screen: Booth | Board | Ceremony | Picker }): void {
  if (screen instanceof Booth) drawBooth(surface, screen);
  else if (screen instanceof Picker) drawPicker(surface, screen);
  else if (screen instanceof Ceremony) drawCeremony(surface, screen);
  else if (screen instanceof Standings) drawStandings(surface, screen);
  else drawBoard(surface, screen);
}

/** Draws some words in front of an empty scene. */
function drawBoard(surface: Surface, { scene, words }: Board): void {
  drawScene(surface, scene);
  drawMarquee(surface, BOARD_Y, BOARD_HEIGHT, words);
}

/** Draws the table of two players, how the game is won, and who is next. */
function drawStandings(surface: Surface, { scene, words, rules, call }: Standings): void {
  const { players, leader } = rules;
  drawScene(surface, scene);
  drawMarquee(surface, STANDINGS_Y, STANDINGS_HEIGHT, words);
  surface.text("STAGES", CLEARED_X, HEADINGS_Y, HEADING);
  surface.text("POINTS", POINTS_X, HEADINGS_Y, HEADING);
  surface.text("TRIES", TRIES_X, HEADINGS_Y, HEADING);
  drawStanding(surface, players[0], players[0] === leader, FIRST_ROW_Y);
  drawStanding(surface, players[1], players[1] === leader, SECOND_ROW_Y);
  surface.text("Whoever clears more stages wins,", CENTRE_X, 128, CENTRED, Colour.silver);
  surface.text("and then whoever has more points.", CENTRE_X, 142, CENTRED, Colour.silver);
  surface.text(call, CENTRE_X, 166, CENTRED, Colour.lime);
}

/** Draws one player's row of the standings. The leader has a star. */
function drawStanding(surface: Surface, player: Player, isLeader: boolean, y: number): void {
  if (isLeader) surface.picture(ART.gallery.stars.small, NAME_X - 13, y + 2);
  surface.text(player.name ?? "", NAME_X, y);
  surface.number(player.cleared, CLEARED_X, y, CENTRED);
  surface.number(player.score, POINTS_X, y, CENTRED);
  if (player.tries === 0) surface.text("Out", TRIES_X, y, CENTRED, Colour.pink);
  else drawTally(surface, SMALL_HEARTS, TRIES_X - 12, y + 4, player.tries, TRIES_PER_RUN);
}

/** Draws the last scene again, with the cup and the parade. */
function drawCeremony(surface: Surface, { age, words }: Ceremony): void {
  const { trophy, bulb } = ART.gallery;
  drawScene(surface, SCENES[SCENES.length - 1]);
  surface.pattern(bulb, 0, 0, SCREEN_WIDTH, bulb.height);
  surface.picture(trophy, (SCREEN_WIDTH - trophy.width) >> 1, FAR + 1 - trophy.height);
  for (let place = 0; place < PARADE.length; place++) {
    const { poses } = LOOKS[PARADE[place]];
    const picture = poses[(age >> STRIDE_SHIFT) % poses.length];
    const x = (((age >> 1) + PARADE_LAP - place * PARADE_GAP) % PARADE_LAP) - PARADE_GAP;
    surface.picture(picture, x, MIDDLE + 1 - picture.height);
  }
  drawMarquee(surface, VICTORY_Y, VICTORY_HEIGHT, words);
}
