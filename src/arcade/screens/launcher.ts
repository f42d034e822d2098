import { ART } from "arcade/art";
import { BatterySign } from "arcade/battery-sign";
import type { Routes, Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { CHOOSE_CUE, MOVE_CUE } from "engine/cues";
import type { Label, TextStyle } from "engine/label";
import { divide, wrap } from "engine/maths";
import { Colour } from "engine/palette";
import type { Panel } from "engine/panel";
import type { Picture } from "engine/picture";
import { dressPage, LINE_HEIGHT } from "./page";

/** The entries stand in two columns, read downwards. More than a page of them makes another page. */
const ROWS = 6;
const PAGE_SIZE = 2 * ROWS;
const CELL_WIDTH = 156;
const CELL_HEIGHT = 32;
const GRID_X = 4;
const GRID_Y = 30;

/** The last row of entries ends at the key bar, and leaves it the fingers from here down. */
const SHARED_FOOT_Y = 216;

/** How far down its cell a name stands, with a best score below it and without. */
const GAME_NAME_Y = 2;
const LONE_NAME_Y = 9;

/** What `Routes.launcher` takes to select the two entries that are not games. */
export const SCORES_ENTRY = ":scores";
export const SETTINGS_ENTRY = ":settings";

const BEST_STYLE: TextStyle = Object.freeze({ colour: Colour.sky });

/** The list of games, with the score tables and the settings after them. */
export class LauncherScreen implements Screen {
  readonly name = "launcher";
  private readonly ids: readonly string[];
  private readonly first: number;
  /** The highlighted entry. */
  index: number;
  private readonly highlight: Panel;
  private readonly names: Label[] = [];
  private readonly battery: BatterySign | undefined;

  /** Shows the page that holds the selected entry: by default the game last played. */
  constructor(
    private readonly shell: Shell,
    private readonly routes: Routes,
    selected: string = shell.settings.lastGame,
  ) {
    const { stage, games } = shell;
    this.ids = [...games.map((game) => game.id), SCORES_ENTRY, SETTINGS_ENTRY];
    this.index = Math.max(0, this.ids.indexOf(selected));
    this.first = this.index - (this.index % PAGE_SIZE);
    dressPage(stage, "Rifle Range Arcade");
    this.battery = shell.platform.battery && new BatterySign(stage, shell.platform.battery);
    this.highlight = stage.panel(Colour.navy, Colour.yellow, 0, 0, CELL_WIDTH, CELL_HEIGHT);
    for (let index = this.first; index < this.ids.length && index < this.first + PAGE_SIZE; index++) {
      const game = games[index];
      if (game !== undefined) this.addEntry(game.icon, game.title, `Best ${shell.scores.bestText[game.id] ?? "-"}`);
      else if (index === games.length) this.addEntry(ART.scoresIcon, "High scores");
      else this.addEntry(ART.settingsIcon, "Settings");
    }
    shell.keys.setLabels(["Up", "Choose", "Down", "Settings"]);
    this.select(this.index);
  }

  /** Moves the highlight, or opens an entry. */
  step(): void {
    const { input, sound } = this.shell;
    this.battery?.draw();
    const move = input.listStep;
    const pointed =
      input.pointer.moved || input.pointer.pressed ? this.entryAt(input.pointer.x, input.pointer.y) : undefined;
    if (pointed !== undefined) this.select(pointed);
    if (input.shoot.pressed || (pointed !== undefined && input.pointer.pressed)) this.open(this.index);
    else if (input.go.pressed) this.open(this.ids.length - 1);
    else if (move !== 0) {
      sound.play(MOVE_CUE);
      const index = wrap(this.index + move, this.ids.length);
      if (index >= this.first && index < this.first + PAGE_SIZE) this.select(index);
      else this.routes.launcher(this.ids[index]);
    }
  }

  picksAt(x: number, y: number): boolean {
    return y < SHARED_FOOT_Y && this.entryAt(x, y) !== undefined;
  }

  /** Adds the next entry of the page, with a best score if it is a game. */
  private addEntry(icon: Picture, name: string, best?: string): void {
    const stage = this.shell.stage;
    const cell = this.names.length;
    const x = GRID_X + (cell < ROWS ? 0 : CELL_WIDTH);
    const y = GRID_Y + (cell % ROWS) * CELL_HEIGHT;
    stage.sprite(icon, x + 2, y + 2);
    this.names.push(stage.label(name, x + 36, y + (best ? GAME_NAME_Y : LONE_NAME_Y)));
    if (best) stage.label(best, x + 36, y + GAME_NAME_Y + LINE_HEIGHT, BEST_STYLE);
  }

  /** The entry at a point. */
  private entryAt(x: number, y: number): number | undefined {
    if (x < GRID_X || x >= GRID_X + 2 * CELL_WIDTH || y < GRID_Y) return undefined;
    const cell = divide(x - GRID_X, CELL_WIDTH) * ROWS + divide(y - GRID_Y, CELL_HEIGHT);
    return cell < this.names.length ? this.first + cell : undefined;
  }

  /** Highlights an entry of this page. */
  private select(index: number): void {
    const cell = index - this.first;
    this.highlight.moveTo(GRID_X + (cell < ROWS ? 0 : CELL_WIDTH), GRID_Y + (cell % ROWS) * CELL_HEIGHT);
    if (index !== this.index) this.names[this.index - this.first].setColour(Colour.white);
    this.names[cell].setColour(Colour.yellow);
    this.index = index;
  }

  /** Opens an entry. */
  private open(index: number): void {
    const { routes } = this;
    const { games, sound } = this.shell;
    sound.play(CHOOSE_CUE);
    if (index < games.length) routes.frontPage(games[index]);
    else if (index === games.length) routes.scores(games, () => routes.launcher(SCORES_ENTRY));
    else routes.settings();
  }
}
