import { ART } from "arcade/art";
import type { ListedGame } from "arcade/cartridge-game";
import { describeRecord } from "arcade/result";
import { formatScore, nameOf, TABLE_SIZE } from "arcade/score-card";
import type { Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { Cue } from "engine/cues";
import type { Mode } from "engine/game";
import { wrap } from "engine/maths";
import { Colour } from "engine/palette";
import { drawPanel } from "engine/panel";
import type { NumberStyle, Surface } from "engine/surface";
import { CENTRE_X, CENTRED, drawPage, RIGHT_ALIGNED } from "./page";

const TABLE_X = 56;
const TABLE_Y = 52;
const TABLE_WIDTH = 208;
const ROW_HEIGHT = 15;

const PLACE: NumberStyle = Object.freeze({ colour: Colour.grey, align: "right", suffix: "." });

/** One ranked mode of one game. */
interface Table {
  readonly game: ListedGame;
  readonly mode: Mode;
}

/** The top tens of one game or of all, a table at a time. */
export class ScoresScreen implements Screen {
  readonly name = "scores";
  private readonly tables: Table[] = [];
  private index = 0;
  /** The words of the table that is showing. */
  private heading = "";
  private rows: readonly { name: string; score: string }[] = [];
  private record = "";

  /** Opens on a mode's table, with one place picked out, or else on the first. */
  constructor(
    private readonly shell: Shell,
    games: readonly ListedGame[],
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
    this.loadTable();
  }

  /** Turns to another table, or goes back. */
  step(): void {
    const { input, sound } = this.shell;
    const tap = input.pointer.pressed ? (input.pointer.x < CENTRE_X ? -1 : 1) : 0;
    const move =
      tap + (input.right.pressed || input.down.pressed ? 1 : 0) - (input.left.pressed || input.up.pressed ? 1 : 0);
    if (input.go.pressed || input.shoot.pressed) {
      sound.play(Cue.back);
      this.back();
    } else if (move !== 0 && this.tables.length > 1) {
      sound.play(Cue.move);
      this.index = wrap(this.index + move, this.tables.length);
      this.loadTable();
    }
  }

  draw(surface: Surface): void {
    const { tables, rows } = this;
    drawPage(surface, "High scores");
    if (tables.length === 0) {
      surface.text("This game keeps no scores.", CENTRE_X, 110, CENTRED, Colour.yellow);
      return;
    }
    surface.text(this.heading, CENTRE_X, 34, CENTRED, Colour.yellow);
    surface.picture(tables[this.index].game.icon, 14, TABLE_Y);
    if (tables.length > 1) {
      surface.picture(ART.arrows.left, 20, 120);
      surface.picture(ART.arrows.right, 292, 120);
    }
    drawPanel(surface, Colour.ink, Colour.navy, TABLE_X, TABLE_Y - 2, TABLE_WIDTH, TABLE_SIZE * ROW_HEIGHT + 3);
    if (rows.length === 0) surface.text("No scores yet", CENTRE_X, 118, CENTRED, Colour.grey);
    for (let place = 0; place < rows.length; place++) this.drawRow(surface, place);
    surface.text(this.record, CENTRE_X, 205, CENTRED, Colour.yellow);
  }

  /** Reads the current table, if there is one, and puts it into words. */
  private loadTable(): void {
    if (this.tables.length === 0) return;
    const { game, mode } = this.tables[this.index];
    const card = this.shell.scores.load(game);
    this.heading = game.modes.length > 1 ? `${game.title}: ${mode.name}` : game.title;
    this.rows = card.entries(mode).map((entry) => ({ name: nameOf(entry), score: formatScore(mode, entry.score) }));
    this.record = game.recordName === undefined ? "" : describeRecord(game.recordName, card.record);
  }

  /** Draws one entry, with a medal for the first three. */
  private drawRow(surface: Surface, place: number): void {
    const { name, score } = this.rows[place];
    const y = TABLE_Y + place * ROW_HEIGHT;
    if (place === this.newPlace && this.tables[this.index].mode === this.newMode) {
      drawPanel(surface, Colour.navy, Colour.yellow, TABLE_X + 1, y - 1, TABLE_WIDTH - 2, ROW_HEIGHT + 1);
    }
    if (place < ART.medals.length) surface.picture(ART.medals[place], TABLE_X + 6, y + 1);
    surface.number(place + 1, TABLE_X + 42, y, PLACE);
    surface.text(name, TABLE_X + 52, y);
    surface.text(score, TABLE_X + TABLE_WIDTH - 8, y, RIGHT_ALIGNED);
  }
}
