import { describeSavedGame } from "arcade/saved-games";
import type { Routes } from "arcade/screen";
import type { Shell } from "arcade/shell";
import type { GameDefinition, Mode } from "engine/game";
import { Colour } from "engine/palette";
import { fit } from "engine/text";
import { type Choice, MenuScreen } from "./menu-screen";
import { CENTRE_X, dressPage, hangPicture, MARGIN, MENU_KEYS, TEXT_WIDTH, writeParagraph } from "./page";

const MENU_ROWS = 5;
const SAVED_GAME_Y = 150;
const SAVED_GAME_HEIGHT = 60;

/** A game's own page: its picture, a line about it or about its saved game, and the ways in. */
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
    const saved = shell.savedGames.load(game);
    if (saved) this.showSavedGame(describeSavedGame(game, saved));
    else writeParagraph(shell.stage, game.blurb, 146, 5, Colour.silver);
    shell.keys.setLabels(MENU_KEYS);
    this.canContinue = saved !== undefined;
    this.offerMainChoices();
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

  /** Says what Continue would open: its mode, and under that its progress and score. */
  private showSavedGame([mode, ...figures]: readonly string[]): void {
    const { stage } = this.shell;
    const write = (text: string, y: number, colour: number): void => {
      stage.label(fit(stage, text, TEXT_WIDTH - 8), CENTRE_X, SAVED_GAME_Y + y, { colour, align: "centre" });
    };
    stage.panel(Colour.ink, Colour.navy, MARGIN, SAVED_GAME_Y, TEXT_WIDTH, SAVED_GAME_HEIGHT);
    const top = figures.length > 0 ? 6 : 14;
    write("Your saved game", top, Colour.silver);
    write(mode, top + 17, Colour.yellow);
    write(figures.join(", "), top + 34, Colour.white);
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
