import type { Routes } from "arcade/screen";
import { BRIGHTNESS_STEP } from "arcade/settings";
import type { Shell } from "arcade/shell";
import { LOUDEST } from "engine/sound";
import { type Choice, MenuScreen } from "./menu-screen";
import { dressPage, MENU_KEYS } from "./page";

/** The settings. Each takes effect, and is saved, as it is changed. */
export class SettingsScreen extends MenuScreen {
  readonly name = "settings";

  /** Shows the settings that this board has. */
  constructor(
    shell: Shell,
    private readonly routes: Routes,
    index: number,
  ) {
    super(shell, { x: 60, y: 36, width: 200, rows: 8, rowHeight: 22 });
    dressPage(shell.stage, "Settings");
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
    const toggle = (name: string, key: "sound" | "music" | "frameMeter"): Choice => ({
      label: `${name}: ${settings[key] ? "on" : "off"}`,
      run: () => {
        settings[key] = !settings[key];
        this.commit();
      },
    });
    const choices = [toggle("Sound", "sound"), toggle("Music", "music")];
    if (platform.speaker !== undefined) {
      choices.push({ label: `Volume: ${settings.volume} of ${LOUDEST}`, run: () => this.stepVolume() });
    }
    if (platform.backlight !== undefined) {
      choices.push({ label: `Brightness: ${settings.brightness}%`, run: () => this.stepBrightness() });
    }
    choices.push(toggle("Frame meter", "frameMeter"));
    if (platform.openBoardCheck !== undefined) {
      choices.push({ label: "Board check", run: () => platform.openBoardCheck?.() });
    }
    choices.push({ label: "Erase scores…", run: () => this.routes.confirmErase() });
    choices.push({ label: "Back", run: () => this.goBack() });
    return choices;
  }

  /** Turns up by one step, and goes from the loudest back to the quietest. The menu's own cue is the sample. */
  private stepVolume(): void {
    const settings = this.shell.settings;
    settings.volume = (settings.volume % LOUDEST) + 1;
    this.commit();
  }

  /** Dims by one step, and goes from the dimmest back to full. */
  private stepBrightness(): void {
    const settings = this.shell.settings;
    settings.brightness = settings.brightness >= 2 * BRIGHTNESS_STEP ? settings.brightness - BRIGHTNESS_STEP : 100;
    this.commit();
  }

  /** Saves and applies a change, and shows it. */
  private commit(): void {
    this.shell.settings.save();
    this.shell.applySettings();
    this.offer(this.listChoices());
  }
}
