import {
  Colour,
  drawTally,
  frozen,
  type NumberStyle,
  SCREEN_WIDTH,
  type Surface,
  type TallyStyle,
  type TextStyle,
} from "rifle-range/engine";
import { ART } from "../art";
import { RANGE_BOTTOM, RANGE_TOP } from "../layout";
import type { Booth } from "./booth";
import { TRIES_PER_RUN } from "./rules";
import { HURRY_SECONDS, MOST_BULLETS, type Turn } from "./turn";

/** The middle of each column along the top, the lines between them, and the height of a heading and a figure. */
const GOAL_X = 34;
const TIME_X = 91;
const BULLETS_X = 162;
const MULTIPLIER_X = 234;
const SCORE_X = 289;
const DIVIDERS: readonly number[] = frozen([68, 113, 211, 257]);
const HEADING_Y = 2;
const FIGURE_Y = 10;

const BULLET_PITCH = 7;
const FIRST_BULLET_X = BULLETS_X - ((MOST_BULLETS * BULLET_PITCH) >> 1) + 1;

/** The bar that shows the slow motion left loses a pixel every eight ticks. */
const SLOW_BAR_SHIFT = 3;

/** The line of small print under the scene. */
const FOOT_Y = RANGE_BOTTOM + 2;
const TRIES_X = 166;
const HEARTS_X = 190;
const PAR_X = SCREEN_WIDTH - 3;

export const HEADING: TextStyle = frozen({ font: "tiny", align: "centre", colour: Colour.tan });
const FIGURE: TextStyle = frozen({ align: "centre", colour: Colour.yellow });
const NEEDED: NumberStyle = frozen({ ...FIGURE, prefix: "Need " });
const MULTIPLIER: NumberStyle = frozen({ ...FIGURE, prefix: "×" });
const MULTIPLIER_COLOURS = frozen([Colour.grey, Colour.white, Colour.lime, Colour.yellow, Colour.pink]);
const SMALL_PRINT: TextStyle = frozen({ font: "tiny", colour: Colour.tan });
const PAR: TextStyle = frozen({ ...SMALL_PRINT, align: "right" });
const POINTS_TO_PAR: NumberStyle = frozen({ ...PAR, prefix: "POINTS TO PAR: " });

const { rounds, hearts } = ART.gallery;
const BULLETS: TallyStyle = frozen({ picture: rounds.live, spent: rounds.spent, pitch: BULLET_PITCH });
export const SMALL_HEARTS: TallyStyle = frozen({ picture: hearts.small, spent: hearts.noSmall, pitch: 9 });

/** Draws a turn's numbers above the scene, and its name, the tries and its par below. */
export function drawScoreboard(surface: Surface, { turn, ticket, title, goalHeading }: Booth): void {
  const { multiplier } = turn;
  drawHeadings(surface, goalHeading);
  drawGoal(surface, turn);
  drawClock(surface, turn);
  drawTally(surface, BULLETS, FIRST_BULLET_X, FIGURE_Y + 1, turn.bullets, MOST_BULLETS);
  surface.number(multiplier, MULTIPLIER_X, FIGURE_Y, MULTIPLIER, MULTIPLIER_COLOURS[multiplier - 1]);
  surface.number(ticket.scoreBefore + turn.score, SCORE_X, FIGURE_Y, FIGURE);
  surface.text(title, 3, FOOT_Y, SMALL_PRINT);
  drawTries(surface, ticket.tries, turn);
  drawPar(surface, turn);
}

/** Draws the name of each column, and the lines between them. */
function drawHeadings(surface: Surface, goalHeading: string): void {
  surface.text(goalHeading, GOAL_X, HEADING_Y, HEADING);
  surface.text("TIME", TIME_X, HEADING_Y, HEADING);
  surface.text("BULLETS", BULLETS_X, HEADING_Y, HEADING);
  surface.text("STREAK", MULTIPLIER_X, HEADING_Y, HEADING);
  surface.text("SCORE", SCORE_X, HEADING_Y, HEADING);
  for (let index = 0; index < DIVIDERS.length; index++) {
    surface.box(Colour.charcoal, DIVIDERS[index], HEADING_Y, 1, RANGE_TOP - 2 * HEADING_Y);
  }
}

/** Draws how many more hits the goal needs. */
function drawGoal(surface: Surface, { level, progress }: Turn): void {
  const needed = level.goal.count - progress;
  if (needed > 0) surface.number(needed, GOAL_X, FIGURE_Y, NEEDED);
  else surface.text("Done!", GOAL_X, FIGURE_Y, FIGURE, Colour.lime);
}

/** Draws the seconds left, over a bar of the slow motion left. */
function drawClock(surface: Surface, { secondsLeft, slowTicksLeft }: Turn): void {
  const slowWidth = slowTicksLeft >> SLOW_BAR_SHIFT;
  const colour = slowWidth ? Colour.sky : secondsLeft <= HURRY_SECONDS ? Colour.red : Colour.white;
  surface.number(secondsLeft, TIME_X, FIGURE_Y, FIGURE, colour);
  if (slowWidth) surface.box(Colour.sky, DIVIDERS[0] + 4, RANGE_TOP - 3, slowWidth, 2);
}

/** Draws the tries that a turn began with, less one once it has failed. */
function drawTries(surface: Surface, tries: number | undefined, { isFailed }: Turn): void {
  surface.text(tries ? "TRIES" : "NOT RANKED", TRIES_X, FOOT_Y, SMALL_PRINT);
  if (tries) drawTally(surface, SMALL_HEARTS, HEARTS_X, FOOT_Y, isFailed ? tries - 1 : tries, TRIES_PER_RUN);
}

/** Draws how far the score is from the one that earns a star. */
function drawPar(surface: Surface, { level, score }: Turn): void {
  if (score < level.par) surface.number(level.par - score, PAR_X, FOOT_Y, POINTS_TO_PAR);
  else surface.text("PAR REACHED!", PAR_X, FOOT_Y, PAR, Colour.lime);
}
