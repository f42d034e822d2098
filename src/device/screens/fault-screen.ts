import "piu/MC";
import { SCREEN_WIDTH } from "engine/display";
import { CALM_TICKS } from "engine/input";
import { printable } from "engine/text";
import { type DeviceScreen, fullScreen, line, swatch } from "./device-screen";

/** As much of a message as fits the screen, and Piu's display list. */
const MAX_CHARACTERS = 150;

/** Says what went wrong in a game, and waits for a press. */
export class FaultScreen implements DeviceScreen {
  readonly container = fullScreen("#202040");
  private ticksSincePress = 0;
  private isDismissed = false;

  /** Shows a message, and the title of the game that it came from, if any. */
  constructor(title: string | undefined, message: string) {
    const container = this.container;
    const string = printable(message.slice(0, MAX_CHARACTERS));
    container.add(swatch("#782030", 0, 0, SCREEN_WIDTH, 32));
    container.add(line("Something broke", "title", "white", 0, 3, SCREEN_WIDTH));
    container.add(line(`${title ?? "The arcade"} stopped with this error:`, "text", "#c8d0d8", 0, 50, SCREEN_WIDTH));
    const style = new Style({ font: "text", color: "#f8d838", horizontal: "center" });
    container.add(new Text(undefined, { left: 12, right: 12, top: 80, style, string }));
    container.add(line("Your scores and saved games are safe.", "text", "#c8d0d8", 0, 190, SCREEN_WIDTH));
    container.add(line("Press any button for the launcher", "text", "white", 0, 214, SCREEN_WIDTH));
  }

  /** Any press dismisses it, once a player who was still firing has stopped. */
  setButton(_index: number, isDown: boolean): void {
    if (!isDown) return;
    if (this.ticksSincePress > CALM_TICKS) this.isDismissed = true;
    this.ticksSincePress = 0;
  }

  /** A touch counts as a press. */
  touch(): void {
    this.setButton(0, true);
  }

  /** Waits to be dismissed. */
  step(ticks: number): boolean {
    this.ticksSincePress += ticks;
    return this.isDismissed;
  }
}
