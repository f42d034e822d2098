import { describeRecord, NOT_STORED, type Result } from "arcade/result";
import { formatScore, type ScoreCard } from "arcade/score-card";
import type { Routes, Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { LOSE_TUNE, WIN_TUNE } from "arcade/tunes";
import { Cue } from "engine/cues";
import type { Standing } from "engine/game";
import { Colour } from "engine/palette";
import { drawPanel } from "engine/panel";
import type { Surface, TextStyle } from "engine/surface";
import { fit } from "engine/text";
import {
  CENTRE_X,
  CENTRED,
  drawFramed,
  drawPage,
  fitTitle,
  LINE_HEIGHT,
  MARGIN,
  RIGHT_ALIGNED,
  TEXT_WIDTH,
} from "./page";

const PLATE_X = 142;
const PLATE_WIDTH = 170;
const PLATE_HEIGHT = 40;
const DETAILS_Y = 128;
const WARNING_Y = 207;

const LARGE_FIGURE: TextStyle = Object.freeze({ font: "title", align: "right" });

/** The game's score, and the best in its table. A game that went on after its result has that result's score. */
function compareWithBest({ mode, outcome, scorekeeper }: Result, card: ScoreCard): readonly [Standing, Standing] {
  const score = scorekeeper.entry?.score ?? outcome.rankedScore;
  const best = card.best(mode);
  return [
    { name: "Score", value: score === undefined ? "not ranked" : formatScore(mode, score) },
    { name: "Best", value: best === undefined ? "-" : formatScore(mode, best) },
  ];
}

/** Draws a named figure, in the title face if it fits. */
function drawPlate(surface: Surface, { name, value }: Standing, y: number, colour: number): void {
  const isShort = surface.measure(value, "title") <= PLATE_WIDTH - 24 - surface.measure(name);
  drawPanel(surface, Colour.ink, Colour.navy, PLATE_X, y, PLATE_WIDTH, PLATE_HEIGHT);
  surface.text(name, PLATE_X + 8, y + 13, undefined, Colour.silver);
  surface.text(
    value,
    PLATE_X + PLATE_WIDTH - 8,
    y + (isShort ? 9 : 13),
    isShort ? LARGE_FIGURE : RIGHT_ALIGNED,
    colour,
  );
}

/** How a game ended: its picture, the score beside the best, and one press to play again. */
export class GameOverScreen implements Screen {
  readonly name = "game-over";
  private readonly title: string;
  private readonly standings: readonly [Standing, Standing];
  /** The outcome's details, and after them any record. */
  private readonly lines: readonly string[];

  /** Shows the result. Its tune plays only on the first showing. */
  constructor(
    private readonly shell: Shell,
    private readonly routes: Routes,
    private readonly result: Result,
    isFirstShowing: boolean,
  ) {
    const { stage } = shell;
    const { game, outcome } = result;
    const card = shell.scores.load(game);
    this.title = fitTitle(stage, outcome.headline);
    this.standings = outcome.standings ?? compareWithBest(result, card);
    const lines = [...outcome.details];
    if (game.recordName !== undefined && result.isNewRecord !== undefined)
      lines.push(describeRecord(game.recordName, card.record, result.isNewRecord));
    this.lines = lines.map((line) => fit(stage, line, TEXT_WIDTH));
    shell.keys.setLabels(["", "Again", outcome.standings ? "" : "Scores", "Back"]);
    if (isFirstShowing) shell.sound.play(outcome.won ? WIN_TUNE : LOSE_TUNE);
  }

  /** Plays again, shows the table, or goes back. */
  step(): void {
    const { input, sound } = this.shell;
    const { routes, result } = this;
    if (!input.anyPressed) return;
    const back = (): void => routes.gameOver(result);
    if (input.shoot.pressed) {
      sound.play(Cue.choose);
      routes.offerNewGame(result.game, result.mode, back, result.setUp);
    } else if (input.right.pressed && !result.outcome.standings) {
      sound.play(Cue.choose);
      routes.scores([result.game], back, result.mode, result.scorekeeper.place);
    } else if (input.go.pressed) {
      sound.play(Cue.back);
      routes.frontPage(result.game);
    }
  }

  draw(surface: Surface): void {
    const { lines, standings } = this;
    const { outcome, scorekeeper } = this.result;
    drawPage(surface, this.title);
    drawFramed(surface, outcome.picture, MARGIN, 42);
    drawPlate(surface, standings[0], 40, Colour.yellow);
    drawPlate(surface, standings[1], 84, outcome.standings ? Colour.yellow : Colour.white);
    for (let row = 0; row < lines.length; row++) {
      const colour = row < outcome.details.length ? Colour.white : Colour.sky;
      surface.text(lines[row], CENTRE_X, DETAILS_Y + row * (LINE_HEIGHT + 2), CENTRED, colour);
    }
    if (!scorekeeper.isStored) surface.text(NOT_STORED, CENTRE_X, WARNING_Y, CENTRED, Colour.pink);
  }
}
