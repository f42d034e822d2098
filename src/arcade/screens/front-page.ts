import type { Routes } from "arcade/screen";
import type { Shell } from "arcade/shell";
import type { GameDefinition, Mode } from "engine/game";
import { Colour } from "engine/palette";
import { type Choice, MenuScreen } from "./menu-screen";
import { dressPage, hangPicture, MARGIN, MENU_KEYS, writeParagraph } from "./page";

const MENU_ROWS = 5;

/** A game's own page: its picture, a line about it, and the ways in. */
export class FrontPageScreen extends MenuScreen {
  readonly name = "front-page";
  private isChoosingMode = false;
  private readonly canContinue: boolean;

  /** Shows the page. */
  constructor(
    shell: Shell,
    private readonly routes: Routes,
    private readonly game: GameDefinition,
  ) {
    super(shell, { x: 142, y: 36, width: 170, rows: MENU_ROWS });
    dressPage(shell.stage, game.title);
    hangPicture(shell.stage, game.cover, MARGIN, 46);
    writeParagraph(shell.stage, game.blurb, 146, 5, Colour.silver);
    shell.keys.setLabels(MENU_KEYS);
    this.canContinue = shell.savedGames.load(game) !== undefined;
    this.offerMainChoices();
  }

  /** Leaves the list of modes, or else the page. */
  protected goBack(): void {
    if (this.isChoosingMode) this.offerMainChoices();
    else this.routes.launcher(this.game.id);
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
