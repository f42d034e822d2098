import type { Routes } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { Colour } from "engine/palette";
import { MenuScreen } from "./menu-screen";
import { dressPage, MENU_KEYS, writeParagraph } from "./page";

/** Asks before every score is erased. The safe answer comes first. */
export class ConfirmEraseScreen extends MenuScreen {
  readonly name = "confirm-erase";
  /** The next game whose scores to erase, once the player has agreed. One a tick keeps the frames short. */
  private erasing: number | undefined = undefined;

  /** Asks the question. */
  constructor(
    shell: Shell,
    private readonly routes: Routes,
  ) {
    super(shell, { x: 60, y: 124, width: 200, rows: 2, rowHeight: 24 });
    dressPage(shell.stage, "Erase scores?");
    const warning = "The high scores and records of every game will be gone for good. Saved games and settings stay.";
    writeParagraph(shell.stage, warning, 58, 4, Colour.white);
    shell.keys.setLabels(MENU_KEYS);
    const erase = (): void => {
      this.erasing = 0;
    };
    this.offer([
      { label: "No, keep them", run: () => this.goBack() },
      { label: "Yes, erase them all", run: erase },
    ]);
  }

  /** Waits for the answer, or erases the next game's scores. */
  override step(): void {
    const { games, scores } = this.shell;
    const routes = this.routes;
    if (this.erasing === undefined) super.step();
    else if (this.erasing < games.length) scores.erase(games[this.erasing++]);
    else routes.notice("Scores erased", "Every table is empty again.", () => routes.settings());
  }

  /** Returns to the settings. */
  protected goBack(): void {
    this.routes.settings();
  }
}
