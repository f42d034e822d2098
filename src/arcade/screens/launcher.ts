import { ART } from "arcade/art";
import { drawBattery } from "arcade/battery-sign";
import type { Routes, Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { Cue } from "engine/cues";
import { divide, wrap } from "engine/maths";
import { Colour } from "engine/palette";
import { drawPanel } from "engine/panel";
import type { Picture } from "engine/picture";
import type { Surface } from "engine/surface";
import { fit } from "engine/text";
import { drawPage, LINE_HEIGHT } from "./page";

/** The entries stand in two columns, read downwards. More than a page of them makes another page. */
const ROWS = 6;
const PAGE_SIZE = 2 * ROWS;
const CELL_WIDTH = 156;
const CELL_HEIGHT = 32;
const GRID_X = 4;
const GRID_Y = 30;
const TEXT_X = 36;

/** The last row of entries ends at the key bar, and leaves it the fingers from here down. */
const SHARED_FOOT_Y = 216;

/** How far down its cell a name stands, with a best score below it and without. */
const GAME_NAME_Y = 2;
const LONE_NAME_Y = 9;

/** What `Routes.launcher` takes to select the two entries that are not games. */
export const SCORES_ENTRY = ":scores";
export const SETTINGS_ENTRY = ":settings";

/** One cell of the page. Only a game has a best score. */
interface Entry {
  readonly icon: Picture;
  readonly name: string;
  readonly best?: string;
}

/** The left edge of a cell. */
function cellX(cell: number): number {
  return GRID_X + (cell < ROWS ? 0 : CELL_WIDTH);
}

/** The top edge of a cell. */
function cellY(cell: number): number {
  return GRID_Y + (cell % ROWS) * CELL_HEIGHT;
}

/** The list of games, with the score tables and the settings after them. */
export class LauncherScreen implements Screen {
  readonly name = "launcher";
  private readonly ids: readonly string[];
  private readonly first: number;
  /** The highlighted entry. */
  index: number;
  /** The entries of this page. */
  private readonly entries: readonly Entry[];

  /** Shows the page that holds the selected entry: by default the game last played. */
  constructor(
    private readonly shell: Shell,
    private readonly routes: Routes,
    selected: string = shell.settings.lastGame,
  ) {
    const { stage, listedGames: games, scores, cartridge } = shell;
    this.ids = [...games.map((game) => game.id), SCORES_ENTRY, SETTINGS_ENTRY];
    this.index = Math.max(0, this.ids.indexOf(selected));
    this.first = this.index - (this.index % PAGE_SIZE);
    this.entries = [
      ...games.map(({ id, icon, title }) => {
        const best = scores.bestText[id];
        // A cartridge may have scores that cannot be written until it is loaded.
        const none = id === cartridge?.listing?.id ? "Cartridge" : "Best -";
        return { icon, name: title, best: fit(stage, best === undefined ? none : `Best ${best}`, CELL_WIDTH - TEXT_X) };
      }),
      { icon: ART.scoresIcon, name: "High scores" },
      { icon: ART.settingsIcon, name: "Settings" },
    ].slice(this.first, this.first + PAGE_SIZE);
    shell.keys.setLabels(["Up", "Choose", "Down", "Settings"]);
  }

  /** Moves the highlight, or opens an entry. */
  step(): void {
    const { input, sound } = this.shell;
    const move = input.listStep;
    const pointed =
      input.pointer.moved || input.pointer.pressed ? this.entryAt(input.pointer.x, input.pointer.y) : undefined;
    if (pointed !== undefined) this.index = pointed;
    if (input.shoot.pressed || (pointed !== undefined && input.pointer.pressed)) this.open(this.index);
    else if (input.go.pressed) this.open(this.ids.length - 1);
    else if (move !== 0) {
      sound.play(Cue.move);
      const index = wrap(this.index + move, this.ids.length);
      if (index >= this.first && index < this.first + PAGE_SIZE) this.index = index;
      else this.routes.launcher(this.ids[index]);
    }
  }

  draw(surface: Surface): void {
    const { entries } = this;
    const { battery } = this.shell.platform;
    const chosen = this.index - this.first;
    drawPage(surface, "Rifle Range Arcade");
    if (battery) drawBattery(surface, battery);
    drawPanel(surface, Colour.navy, Colour.yellow, cellX(chosen), cellY(chosen), CELL_WIDTH, CELL_HEIGHT);
    for (let cell = 0; cell < entries.length; cell++) {
      const { icon, name, best } = entries[cell];
      const x = cellX(cell);
      const y = cellY(cell);
      surface.picture(icon, x + 2, y + 2);
      surface.text(
        name,
        x + TEXT_X,
        y + (best ? GAME_NAME_Y : LONE_NAME_Y),
        undefined,
        cell === chosen ? Colour.yellow : Colour.white,
      );
      if (best) surface.text(best, x + TEXT_X, y + GAME_NAME_Y + LINE_HEIGHT, undefined, Colour.sky);
    }
  }

  picksAt(x: number, y: number): boolean {
    return y < SHARED_FOOT_Y && this.entryAt(x, y) !== undefined;
  }

  /** The entry at a point. */
  private entryAt(x: number, y: number): number | undefined {
    if (x < GRID_X || x >= GRID_X + 2 * CELL_WIDTH || y < GRID_Y) return undefined;
    const cell = divide(x - GRID_X, CELL_WIDTH) * ROWS + divide(y - GRID_Y, CELL_HEIGHT);
    return cell < this.entries.length ? this.first + cell : undefined;
  }

  /** Opens an entry. */
  private open(index: number): void {
    const { routes } = this;
    const { games, listedGames, sound } = this.shell;
    const id = this.ids[index];
    const game = games.find((each) => each.id === id);
    sound.play(Cue.choose);
    if (game) routes.frontPage(game);
    else if (id === SCORES_ENTRY) routes.scores(listedGames, () => routes.launcher(SCORES_ENTRY));
    else if (id === SETTINGS_ENTRY) routes.settings();
    else routes.openCartridge();
  }
}
