import { Leftovers } from "arcade/leftovers";
import type { Routes } from "arcade/screen";
import { BRIGHTNESS_STEP, type Settings } from "arcade/settings";
import type { Shell } from "arcade/shell";
import type { Question } from "engine/game";
import { LOUDEST } from "engine/sound";
import { type Choice, MenuScreen } from "./menu-screen";
import { MENU_KEYS } from "./page";

const ERASE_QUESTION: Question = Object.freeze({
  title: "Erase scores?",
  text: "The high scores, records and stars of every game will be gone for good. Saved games and settings stay.",
  no: "No, keep them",
  yes: "Yes, erase them all",
});

/** The settings. Each takes effect, and is saved, as it is changed. */
export class SettingsScreen extends MenuScreen {
  readonly name = "settings";
  private readonly leftovers: Leftovers;

  /** Shows the settings that this board has. */
  constructor(
    shell: Shell,
    private readonly routes: Routes,
    index: number,
  ) {
    super(shell, "Settings", { x: 60, y: 36, width: 200, rows: 8, rowHeight: 22 });
    this.leftovers = new Leftovers(shell.saves, shell.listedGames);
    shell.keys.setLabels(MENU_KEYS);
    this.offer(this.listChoices(), index);
  }

  /** Returns to the launcher. */
  protected goBack(): void {
    this.routes.launcher();
  }

  /** The menu as it stands now. */
  private listChoices(): Choice[] {
    const { settings, platform } = this.shell;
    const toggle = (name: string, key: "sound" | "music" | "frameMeter" | "sleeps"): Choice => ({
      label: `${name}: ${settings[key] ? "on" : "off"}`,
      run: () => this.change({ [key]: !settings[key] }),
    });
    const choices = [toggle("Sound", "sound"), toggle("Music", "music")];
    if (platform.speaker !== undefined) {
      choices.push({ label: `Volume: ${settings.volume} of ${LOUDEST}`, run: () => this.stepVolume() });
    }
    if (platform.backlight !== undefined) {
      choices.push({ label: `Brightness: ${settings.brightness}%`, run: () => this.stepBrightness() });
    }
    if (platform.canSleep) choices.push(toggle("Sleep when idle", "sleeps"));
    choices.push(toggle("Frame meter", "frameMeter"));
    if (platform.calibrateTouch !== undefined) {
      choices.push({ label: "Calibrate touch", run: () => platform.calibrateTouch?.() });
    }
    if (platform.openBoardCheck !== undefined) {
      choices.push({ label: "Board check", run: () => platform.openBoardCheck?.() });
    }
    if (this.shell.cartridge?.isOccupied) choices.push({ label: "Remove cartridge…", run: () => this.offerRemoval() });
    if (this.leftovers.ids.length > 0) {
      choices.push({ label: "Erase removed games…", run: () => this.offerErasingLeftovers() });
    }
    choices.push({ label: "Erase scores…", run: () => this.offerErasing() });
    choices.push({ label: "Back", run: () => this.goBack() });
    return choices;
  }

  /** Turns up by one step, and goes from the loudest back to the quietest. The menu's own cue is the sample. */
  private stepVolume(): void {
    this.change({ volume: (this.shell.settings.volume % LOUDEST) + 1 });
  }

  /** Dims by one step, and goes from the dimmest back to full. */
  private stepBrightness(): void {
    const { brightness } = this.shell.settings;
    this.change({ brightness: brightness >= 2 * BRIGHTNESS_STEP ? brightness - BRIGHTNESS_STEP : 100 });
  }

  /** Saves and applies a change, and shows it. */
  private change(changes: Partial<Settings>): void {
    this.shell.changeSettings(changes);
    this.offer(this.listChoices());
  }

  /** Asks whether to erase every score, and says whether that worked. */
  private offerErasing(): void {
    const { routes } = this;
    const back = (): void => routes.settings();
    const report = (isErased: boolean): void => {
      if (isErased) routes.notice("Scores erased", "Every table is empty again.", back);
      else routes.notice("Not erased", "The storage would not take the change, so some scores are still there.", back);
    };
    routes.confirm(ERASE_QUESTION, back, () => routes.eraseScores(report), "confirm-erase");
  }

  /** Asks whether to empty the cartridge slot, and says whether that worked. */
  private offerRemoval(): void {
    const { routes } = this;
    const { cartridge } = this.shell;
    const back = (): void => routes.settings();
    const remove = (): void => {
      if (cartridge?.erase()) routes.notice("Cartridge removed", "The slot is empty.", back);
      else routes.notice("Not removed", "The flash would not take the change, so the cartridge is still there.", back);
    };
    const text = `${cartridge?.listing?.title ?? "The game"} will be gone until it is sent again. Its scores and saves stay.`;
    routes.confirm({ title: "Remove cartridge?", text, no: "No, keep it", yes: "Yes, remove it" }, back, remove);
  }

  /** Asks whether to erase what is stored of games that are no longer installed, and says whether that worked. */
  private offerErasingLeftovers(): void {
    const { routes, leftovers, shell } = this;
    const back = (): void => routes.settings();
    const erase = (): void => {
      if (!leftovers.erase()) {
        routes.notice("Not erased", "The storage would not take the change, so some saves are still there.", back);
        return;
      }
      shell.changeSettings({ introduced: shell.settings.introduced.filter((id) => !leftovers.ids.includes(id)) });
      routes.notice("Saves erased", "Their room is free for the games that are installed.", back);
    };
    const text = `These games are no longer installed, and their scores and saves will be gone for good: ${leftovers.ids.join(", ")}.`;
    routes.confirm({ ...ERASE_QUESTION, title: "Erase old saves?", text }, back, erase, "confirm-erase");
  }
}
