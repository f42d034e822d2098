import { Colour, divide, frozen, type NumberStyle, SCREEN_WIDTH, type Surface } from "rifle-range/engine";
import { ART } from "./art";
import { drawAttack } from "./attack-view";
import type { DoctorLuckyGame } from "./game";
import type { House } from "./house";
import { DOCTOR_NAME_WIDTH, MAP_HEIGHT, MAP_TOP, MAP_WIDTH, SIDE_WIDTH } from "./layout";
import { drawMap } from "./map-view";
import { drawLook, drawNotes, drawRoster } from "./notes-view";
import { write } from "./pen";
import { Play } from "./play";
import type { SetUp } from "./set-up";
import { drawActions, drawAnswer, drawNews } from "./strip-view";
import { NO_ROOM } from "./world";

const BAR_X = 122;
const BAR_WIDTH = 76;

/** With this few turns left, their count changes colour. */
const FEW_TURNS = 10;

const TURNS_LEFT: NumberStyle = frozen({ align: "centre", suffix: " turns left" });
const TURN_LEFT: NumberStyle = frozen({ align: "centre", suffix: " turn left" });

/** Draws the match or its set-up, from the back to the front. */
export function drawGame(surface: Surface, { screen, house }: DoctorLuckyGame): void {
  if (screen instanceof Play) drawPlay(surface, house, screen);
  else drawSetUp(surface, house, screen);
}

/** Draws a match as whoever has the handheld knows it. */
function drawPlay(surface: Surface, house: House, play: Play): void {
  const { rules, viewer, look, notes, news, picker } = play;
  const { chooser } = picker;
  drawHeader(surface, house, play.knownHealth, rules.turnsLeft);
  drawMap(surface, house, play.effects, viewer ? viewer.room : NO_ROOM, chooser.room);
  if (look) drawLook(surface, look);
  else if (notes) drawNotes(surface, notes);
  else drawRoster(surface, rules.players, play.activePlayer);
  if (chooser.question) drawAnswer(surface, chooser, chooser.question);
  else if (play.isAsking) drawActions(surface, picker);
  else drawNews(surface, news.player, news.headline, news.detail);
  if (play.isTelling && news.damage !== undefined) drawAttack(surface, news.damage, play.age);
}

/** Draws the plan on the map, and the question that is being asked or else what the highlighted row does. */
function drawSetUp(surface: Surface, house: House, { rules, effects, chooser, row }: SetUp): void {
  drawHeader(surface, house, rules.health, rules.turnsLeft);
  drawMap(surface, house, effects, row.player ? row.player.room : NO_ROOM, chooser.room);
  surface.box(Colour.night, MAP_WIDTH, MAP_TOP, SIDE_WIDTH, MAP_HEIGHT);
  if (chooser.question) drawAnswer(surface, chooser, chooser.question);
  else drawNews(surface, row.player, row.hint, row.detail);
}

/** Draws the doctor's health and the turns left. */
function drawHeader(
  surface: Surface,
  { world, doctorName, healthStyle }: House,
  health: number,
  turnsLeft: number,
): void {
  const filled = divide(health * (BAR_WIDTH - 2) + world.health - 1, world.health);
  const turnsColour = turnsLeft <= FEW_TURNS ? Colour.pink : Colour.cream;
  surface.box(Colour.bark, 0, 0, SCREEN_WIDTH, MAP_TOP);
  surface.picture(ART.heart, 3, 3);
  write(surface, doctorName, Colour.cream, 17, 0, DOCTOR_NAME_WIDTH);
  surface.box(Colour.ink, BAR_X, 1, BAR_WIDTH, 13);
  surface.box(Colour.red, BAR_X + 1, 2, filled, 11);
  surface.number(health, BAR_X + (BAR_WIDTH >> 1), 0, healthStyle);
  surface.number(turnsLeft, MAP_WIDTH + (SIDE_WIDTH >> 1), 0, turnsLeft === 1 ? TURN_LEFT : TURNS_LEFT, turnsColour);
}
