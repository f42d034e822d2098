import { describeRecord, NOT_STORED, type Result } from "arcade/result";
import { formatScore, type ScoreCard } from "arcade/score-card";
import type { Routes, Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { LOSE_TUNE, WIN_TUNE } from "arcade/tunes";
import { BACK_CUE, CHOOSE_CUE } from "engine/cues";
import type { Standing } from "engine/game";
import { Colour } from "engine/palette";
import { fit } from "engine/text";
import { CENTRE_X, dressPage, hangPicture, LINE_HEIGHT, MARGIN, TEXT_WIDTH } from "./page";

const PLATE_X = 142;
const PLATE_WIDTH = 170;
const PLATE_HEIGHT = 40;
const DETAILS_Y = 128;
const WARNING_Y = 207;

/** The game's score, and the best in its table. A game that went on after its result has that result's score. */
function compareWithBest({ mode, outcome, scorekeeper }: Result, card: ScoreCard): readonly [Standing, Standing] {
  const score = scorekeeper.entry?.score ?? outcome.rankedScore;
  const best = card.best(mode);
  return [
    { name: "Score", value: score === undefined ? "not ranked" : formatScore(mode, score) },
    { name: "Best", value: best === undefined ? "-" : formatScore(mode, best) },
  ];
}

/** How a game ended: its picture, the score beside the best, and one press to play again. */
export class GameOverScreen implements Screen {
  readonly name = "game-over";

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
    dressPage(stage, outcome.headline);
    hangPicture(stage, outcome.picture, MARGIN, 42);
    const [first, second] = outcome.standings ?? compareWithBest(result, card);
    this.addPlate(first, 40, Colour.yellow);
    this.addPlate(second, 84, outcome.standings ? Colour.yellow : Colour.white);
    const lines = [...outcome.details];
    if (game.recordName !== undefined && result.isNewRecord !== undefined)
      lines.push(describeRecord(game.recordName, card.record, result.isNewRecord));
    lines.forEach((line, row) => {
      const colour = row < outcome.details.length ? Colour.white : Colour.sky;
      stage.label(fit(stage, line, TEXT_WIDTH), CENTRE_X, DETAILS_Y + row * (LINE_HEIGHT + 2), {
        colour,
        align: "centre",
      });
    });
    if (!result.scorekeeper.isStored)
      stage.label(NOT_STORED, CENTRE_X, WARNING_Y, { colour: Colour.pink, align: "centre" });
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
      sound.play(CHOOSE_CUE);
      routes.offerNewGame(result.game, result.mode, back, result.setUp);
    } else if (input.right.pressed && !result.outcome.standings) {
      sound.play(CHOOSE_CUE);
      routes.scores([result.game], back, result.mode, result.scorekeeper.place);
    } else if (input.go.pressed) {
      sound.play(BACK_CUE);
      routes.frontPage(result.game);
    }
  }

  /** Shows a named figure, in the title face if it fits. */
  private addPlate({ name, value }: Standing, y: number, colour: number): void {
    const stage = this.shell.stage;
    const isShort = stage.measure(value, "title") <= PLATE_WIDTH - 24 - stage.measure(name);
    stage.panel(Colour.ink, Colour.navy, PLATE_X, y, PLATE_WIDTH, PLATE_HEIGHT);
    stage.label(name, PLATE_X + 8, y + 13, { colour: Colour.silver });
    stage.label(value, PLATE_X + PLATE_WIDTH - 8, y + (isShort ? 9 : 13), {
      font: isShort ? "title" : "text",
      colour,
      align: "right",
    });
  }
}
