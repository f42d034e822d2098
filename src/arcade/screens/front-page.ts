import { describeSavedGame } from "arcade/saved-games";
import type { Routes } from "arcade/screen";
import type { Shell } from "arcade/shell";
import type { GameDefinition, Mode } from "engine/game";
import { Colour } from "engine/palette";
import { drawPanel } from "engine/panel";
import type { Surface } from "engine/surface";
import { fit } from "engine/text";
import { type Choice, MenuScreen } from "./menu-screen";
import { breakParagraph, CENTRE_X, CENTRED, drawFramed, drawParagraph, MARGIN, MENU_KEYS, TEXT_WIDTH } from "./page";

const MENU_ROWS = 5;
const SAVED_GAME_Y = 150;
const SAVED_GAME_HEIGHT = 60;

/** A game's own page: its picture, a line about it or about its saved game, and the ways in. */
export class FrontPageScreen extends MenuScreen {
  readonly name = "front-page";
  private isChoosingMode = false;
  private readonly canContinue: boolean;
  /** The blurb. With a saved game they are its mode, and then its progress and score. */
  private readonly lines: readonly string[];

  /** Shows the page. */
  constructor(
    shell: Shell,
    private readonly routes: Routes,
    private readonly game: GameDefinition,
  ) {
    super(shell, game.title, { x: 142, y: 36, width: 170, rows: MENU_ROWS });
    const saved = shell.savedGames.load(game);
    if (saved) {
      const [mode, ...figures] = describeSavedGame(game, saved);
      this.lines = [mode, figures.join(", ")].map((line) => fit(shell.stage, line, TEXT_WIDTH - 8));
    } else this.lines = breakParagraph(shell.stage, game.blurb, 5);
    shell.keys.setLabels(MENU_KEYS);
    this.canContinue = saved !== undefined;
    this.offerMainChoices();
  }

  override draw(surface: Surface): void {
    super.draw(surface);
    drawFramed(surface, this.game.cover, MARGIN, 46);
    if (this.canContinue) this.drawSavedGame(surface);
    else drawParagraph(surface, this.lines, 146, Colour.silver);
  }

  /** Leaves the list of modes, or else the page. */
  protected goBack(): void {
    if (!this.isChoosingMode) {
      this.routes.launcher(this.game.id);
      return;
    }
    this.offerMainChoices();
    this.shell.input.ignoreDoubleClick();
  }

  /** Draws what Continue would open. */
  private drawSavedGame(surface: Surface): void {
    const { lines } = this;
    const top = SAVED_GAME_Y + (lines[1] ? 6 : 14);
    drawPanel(surface, Colour.ink, Colour.navy, MARGIN, SAVED_GAME_Y, TEXT_WIDTH, SAVED_GAME_HEIGHT);
    surface.text("Your saved game", CENTRE_X, top, CENTRED, Colour.silver);
    surface.text(lines[0], CENTRE_X, top + 17, CENTRED, Colour.yellow);
    surface.text(lines[1], CENTRE_X, top + 34, CENTRED);
  }

  /** Shows the page's own menu. */
  private offerMainChoices(): void {
    const { routes, game } = this;
    const back = (): void => routes.frontPage(game);
    const choices: Choice[] = [
      { label: "New game", run: () => this.chooseMode() },
      { label: "High scores", run: () => routes.scores([game], back) },
      { label: "Instructions", run: () => routes.help(game, back) },
      { label: "Back", run: () => this.goBack() },
    ];
    if (this.canContinue) choices.unshift({ label: "Continue", run: () => routes.continueGame(game) });
    this.isChoosingMode = false;
    this.offer(choices, 0);
  }

  /** Lists the modes, if there is a choice. */
  private chooseMode(): void {
    const modes = this.game.modes;
    if (modes.length === 1) {
      this.play(modes[0]);
      return;
    }
    const choices = modes.map((mode): Choice => ({ label: mode.name, run: () => this.play(mode) }));
    this.isChoosingMode = true;
    this.shell.input.ignoreDoubleClick();
    // GO goes back too, so that entry is not worth a second page.
    if (choices.length !== MENU_ROWS) choices.push({ label: "Back", run: () => this.goBack() });
    this.offer(choices, 0);
  }

  /** Starts a game, after showing its controls the first time. */
  private play(mode: Mode): void {
    const { routes, game } = this;
    const { settings } = this.shell;
    const back = (): void => routes.frontPage(game);
    if (settings.introduced.includes(game.id)) {
      routes.offerNewGame(game, mode, back);
      return;
    }
    routes.help(game, back, () => {
      settings.change(({ introduced }) => introduced.includes(game.id) || introduced.push(game.id));
      routes.offerNewGame(game, mode, back);
    });
  }
}
