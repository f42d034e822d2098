import { ART } from "arcade/art";
import { describeRecord } from "arcade/result";
import { formatScore, nameOf, type ScoreEntry, TABLE_SIZE } from "arcade/score-card";
import type { Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { BACK_CUE, MOVE_CUE } from "engine/cues";
import type { GameDefinition, Mode } from "engine/game";
import { wrap } from "engine/maths";
import { Colour } from "engine/palette";
import { CENTRE_X, dressPage } from "./page";

const TABLE_X = 56;
const TABLE_Y = 52;
const TABLE_WIDTH = 208;
const ROW_HEIGHT = 15;

/** One ranked mode of one game. */
interface Table {
  readonly game: GameDefinition;
  readonly mode: Mode;
}

/** The top tens of one game or of all, a table at a time. */
export class ScoresScreen implements Screen {
  readonly name = "scores";
  private readonly tables: Table[] = [];
  private index = 0;

  /** Opens on a mode's table, with one place picked out, or else on the first. */
  constructor(
    private readonly shell: Shell,
    games: readonly GameDefinition[],
    private readonly back: () => void,
    private readonly newMode: Mode | undefined,
    private readonly newPlace: number | undefined,
  ) {
    for (const game of games) {
      for (const mode of game.modes) {
        if (mode.ranking === undefined) continue;
        if (mode === newMode) this.index = this.tables.length;
        this.tables.push({ game, mode });
      }
    }
    const hasMore = this.tables.length > 1;
    shell.keys.setLabels([hasMore ? "Previous" : "", "OK", hasMore ? "Next" : "", "Back"]);
    this.showTable();
  }

  /** Turns to another table, or goes back. */
  step(): void {
    const { input, sound } = this.shell;
    const tap = input.pointer.pressed ? (input.pointer.x < CENTRE_X ? -1 : 1) : 0;
    const move =
      tap + (input.right.pressed || input.down.pressed ? 1 : 0) - (input.left.pressed || input.up.pressed ? 1 : 0);
    if (input.go.pressed || input.shoot.pressed) {
      sound.play(BACK_CUE);
      this.back();
    } else if (move !== 0 && this.tables.length > 1) {
      sound.play(MOVE_CUE);
      this.index = wrap(this.index + move, this.tables.length);
      this.showTable();
    }
  }

  /** Draws the current table. */
  private showTable(): void {
    const { stage, scores } = this.shell;
    const centred = { colour: Colour.yellow, align: "centre" } as const;
    stage.clear();
    dressPage(stage, "High scores");
    if (this.tables.length === 0) {
      stage.label("This game keeps no scores.", CENTRE_X, 110, centred);
      return;
    }
    const { game, mode } = this.tables[this.index];
    const card = scores.load(game);
    stage.label(game.modes.length > 1 ? `${game.title}: ${mode.name}` : game.title, CENTRE_X, 34, centred);
    stage.sprite(game.icon, 14, TABLE_Y);
    if (this.tables.length > 1) {
      stage.sprite(ART.arrows.left, 20, 120);
      stage.sprite(ART.arrows.right, 292, 120);
    }
    stage.panel(Colour.ink, Colour.navy, TABLE_X, TABLE_Y - 2, TABLE_WIDTH, TABLE_SIZE * ROW_HEIGHT + 3);
    const entries = card.entries(mode);
    if (entries.length === 0) stage.label("No scores yet", CENTRE_X, 118, { colour: Colour.grey, align: "centre" });
    for (const [place, entry] of entries.entries()) this.showRow(mode, entry, place);
    if (game.recordName !== undefined)
      stage.label(describeRecord(game.recordName, card.record), CENTRE_X, 205, centred);
  }

  /** Writes one entry, with a medal for the first three. */
  private showRow(mode: Mode, entry: ScoreEntry, place: number): void {
    const stage = this.shell.stage;
    const y = TABLE_Y + place * ROW_HEIGHT;
    if (mode === this.newMode && place === this.newPlace) {
      stage.panel(Colour.navy, Colour.yellow, TABLE_X + 1, y - 1, TABLE_WIDTH - 2, ROW_HEIGHT + 1);
    }
    if (place < ART.medals.length) stage.sprite(ART.medals[place], TABLE_X + 6, y + 1);
    stage.label(`${place + 1}.`, TABLE_X + 42, y, { colour: Colour.grey, align: "right" });
    stage.label(nameOf(entry), TABLE_X + 52, y);
    stage.label(formatScore(mode, entry.score), TABLE_X + TABLE_WIDTH - 8, y, { align: "right" });
  }
}
