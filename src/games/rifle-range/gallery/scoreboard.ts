import type { Box } from "engine/box";
import { SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import type { Label, TextStyle } from "engine/label";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { Watch } from "engine/watch";
import { Tally } from "engine/widgets/tally";
import { ART } from "../art";
import { RANGE_BOTTOM, RANGE_TOP } from "../field";
import { TRIES_PER_RUN } from "./run";
import { numberOf, sceneOf } from "./scenes";
import type { Ticket } from "./ticket";
import { MOST_BULLETS, type Turn } from "./turn";

/** The middle of each column along the top, and the height of its heading and its figure. */
const GOAL_X = 34;
const TIME_X = 91;
const BULLETS_X = 162;
const MULTIPLIER_X = 234;
const SCORE_X = 289;
const HEADING_Y = 2;
const FIGURE_Y = 9;
const DIVIDERS: readonly number[] = frozen([68, 113, 211, 257]);
const BULLET_PITCH = 7;

const FOOT_Y = RANGE_BOTTOM + 2;
const TRIES_X = 166;
const HEARTS_X = 190;
const HEART_PITCH = 9;

/** The clock turns red, and ticks, for this many seconds. */
export const HURRY_SECONDS = 5;

/** The bar that shows the slow motion left loses a pixel every eight ticks. */
const SLOW_BAR_SHIFT = 3;

const HEADING: TextStyle = frozen({ font: "tiny", align: "centre", colour: Colour.tan });
const FIGURE: TextStyle = frozen({ align: "centre", colour: Colour.yellow });
const MULTIPLIER_COLOURS: readonly number[] = frozen([
  Colour.grey,
  Colour.white,
  Colour.lime,
  Colour.yellow,
  Colour.pink,
]);

/** Shows a turn's numbers above the scene, and its name, the tries and its par below. */
export class Scoreboard {
  /** Most frames change none of the numbers. */
  private readonly shooting = new Watch();
  private readonly clock = new Watch();
  private readonly goal: Label;
  private readonly time: Label;
  private readonly slowBar: Box;
  private readonly bullets: Tally;
  private readonly multiplier: Label;
  private readonly score: Label;
  private readonly par: Label;
  private readonly tries: Tally | undefined = undefined;

  /** Sets out the headings. */
  constructor(
    stage: Stage,
    private readonly turn: Turn,
    private readonly ticket: Ticket,
  ) {
    const headings = stage.card(0, 0, SCREEN_WIDTH, FIGURE_Y + 1).begin();
    headings.text(turn.stage.goal.label.toUpperCase(), GOAL_X, HEADING_Y, HEADING);
    headings.text("TIME", TIME_X, HEADING_Y, HEADING).text("BULLETS", BULLETS_X, HEADING_Y, HEADING);
    headings.text("STREAK", MULTIPLIER_X, HEADING_Y, HEADING).text("SCORE", SCORE_X, HEADING_Y, HEADING).end();
    for (const x of DIVIDERS) stage.box(Colour.charcoal, x, HEADING_Y, 1, RANGE_TOP - 2 * HEADING_Y);
    this.goal = stage.label("", GOAL_X, FIGURE_Y + 1, FIGURE);
    this.time = stage.label("", TIME_X, FIGURE_Y + 1, FIGURE);
    this.slowBar = stage.box(Colour.sky, DIVIDERS[0] + 4, RANGE_TOP - 3, 0, 2);
    const style = { picture: ART.gallery.rounds.live, spent: ART.gallery.rounds.spent, pitch: BULLET_PITCH };
    this.bullets = new Tally(
      stage,
      style,
      BULLETS_X - ((MOST_BULLETS * BULLET_PITCH) >> 1) + 1,
      FIGURE_Y + 2,
      MOST_BULLETS,
    );
    this.multiplier = stage.label("", MULTIPLIER_X, FIGURE_Y + 1, FIGURE);
    this.score = stage.label("", SCORE_X, FIGURE_Y + 1, FIGURE);
    const { stageIndex, playerName, tries } = ticket;
    const title = `${playerName ?? sceneOf(stageIndex).name}, ${numberOf(stageIndex)}: ${turn.stage.name}`;
    stage.label(title.toUpperCase(), 3, FOOT_Y, { font: "tiny", colour: Colour.tan });
    stage.label(tries ? "TRIES" : "NOT RANKED", TRIES_X, FOOT_Y, { font: "tiny", colour: Colour.tan });
    const { small, noSmall } = ART.gallery.hearts;
    const hearts = { picture: small, spent: noSmall, pitch: HEART_PITCH };
    if (tries) this.tries = new Tally(stage, hearts, HEARTS_X, FOOT_Y, TRIES_PER_RUN);
    this.par = stage.label("", SCREEN_WIDTH - 3, FOOT_Y, { font: "tiny", align: "right" });
  }

  /** Shows the numbers as they stand. */
  draw(): void {
    const { turn } = this;
    if (this.shooting.hasChanged(turn.score, turn.bullets, turn.streak)) this.drawShooting();
    this.tries?.setCount((this.ticket.tries ?? 0) - (turn.isOver && !turn.isCleared ? 1 : 0));
    const seconds = turn.secondsLeft;
    const slowWidth = turn.slowTicksLeft >> SLOW_BAR_SHIFT;
    if (!this.clock.hasChanged(seconds, slowWidth)) return;
    this.time.setNumber(seconds);
    this.time.setColour(slowWidth ? Colour.sky : seconds <= HURRY_SECONDS ? Colour.red : Colour.white);
    this.slowBar.resize(slowWidth, this.slowBar.height);
  }

  /** Shows what shots change. */
  private drawShooting(): void {
    const { stage, progress, isCleared, bullets, multiplier, score } = this.turn;
    if (isCleared) this.goal.setText("Done!");
    else this.goal.setNumber(stage.goal.count - progress, "Need ");
    this.goal.setColour(isCleared ? Colour.lime : Colour.yellow);
    this.bullets.setCount(bullets);
    this.multiplier.setNumber(multiplier, "×");
    this.multiplier.setColour(MULTIPLIER_COLOURS[multiplier - 1]);
    this.score.setNumber(this.ticket.scoreBefore + score);
    if (score < stage.par) this.par.setNumber(stage.par - score, "POINTS TO PAR: ");
    else this.par.setText("PAR REACHED!");
    this.par.setColour(score < stage.par ? Colour.tan : Colour.lime);
  }
}
