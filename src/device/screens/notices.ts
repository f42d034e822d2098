import "piu/MC";
import type { Board } from "device/hardware";
import { SWITCH_NAMES } from "device/switches";
import { SCREEN_WIDTH } from "engine/display";
import type { PointerAction } from "engine/input";
import { printable } from "engine/text";
import type { Container as PiuContainer } from "piu/MC";
import { type DeviceScreen, fullScreen, line, paragraph, swatch } from "./device-screen";

/** As much of an error as fits the screen, and Piu's display list. */
const MAX_CHARACTERS = 150;

/** Interrupts the player with some news, and waits for a press. */
class Notice implements DeviceScreen {
  readonly container = fullScreen("#202040");
  readonly isUnasked = true;
  private isDismissed = false;

  /** Shows a title, a line that leads in, the message, and how to go on. */
  constructor(board: Board, title: string, lead: string, message: string, goal = "to go on") {
    const prompt = `${board.touchKind ? "Touch the screen" : "Press any button"} ${goal}`;
    const container = this.container;
    container.add(swatch("#782030", 0, 0, SCREEN_WIDTH, 32));
    container.add(line(title, "title", "white", 0, 3, SCREEN_WIDTH));
    container.add(line(lead, "text", "#c8d0d8", 0, 50, SCREEN_WIDTH));
    container.add(paragraph(message, "#f8d838", 80));
    container.add(line("Your scores and saved games are safe.", "text", "#c8d0d8", 0, 190, SCREEN_WIDTH));
    container.add(line(prompt, "text", "white", 0, 214, SCREEN_WIDTH));
  }

  /** Any press dismisses it. */
  setButton(_index: number, isDown: boolean): void {
    if (isDown) this.isDismissed = true;
  }

  /** A touch counts as a press. */
  touch(action: PointerAction): void {
    this.setButton(0, action === "down");
  }

  /** Waits to be dismissed. */
  step(): boolean {
    return this.isDismissed;
  }
}

/** Says what went wrong, and the title of the game that it came from, if any. */
export function faultNotice(
  board: Board,
  title: string | undefined,
  message: string,
  isCartridge: boolean,
): DeviceScreen {
  const lead = `${title ?? "The arcade"} stopped with this error:`;
  const error = printable(message.slice(0, MAX_CHARACTERS));
  const notice = new Notice(board, "Something broke", lead, error, "for the launcher");
  const advice = "You can remove this cartridge in Settings.";
  if (isCartridge) notice.container.add(line(advice, "text", "#c8d0d8", 0, 172, SCREEN_WIDTH));
  return notice;
}

/** Says that the battery is running out. */
export function lowBatteryNotice(board: Board): DeviceScreen {
  return new Notice(board, "Battery low", "It will soon run out.", "Plug in the USB cable.");
}

/** Names a stuck button, and says what to press instead. */
export function stuckButtonNotice(board: Board, index: number): DeviceScreen {
  const lead = `${SWITCH_NAMES[index]} is stuck, and is ignored for now.`;
  return new Notice(board, "Stuck button", lead, board.describeStandIn?.() ?? "Check its wiring.");
}

/** What a sleeping board shows, if it cannot switch off its light. */
export function sleepPicture(): PiuContainer {
  const container = fullScreen("black");
  container.add(line("Asleep. Press any button.", "text", "#383848", 0, 112, SCREEN_WIDTH));
  return container;
}
