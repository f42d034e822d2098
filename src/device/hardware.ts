import type { Arcade } from "arcade/arcade";
import type { Backlight, GameStart } from "arcade/platform";
import type { Speaker } from "engine/sound";

/** What a board may ask of the firmware. */
export interface Firmware {
  readonly arcade: Arcade;
  /** Reports a button, by its index in `BUTTON_NAMES`. */
  setButton(index: number, isDown: boolean): void;
  /** Boots again as a replay wants it: from a seed, and with nothing that differs between hosts. */
  startReplay(seed: number, start: GameStart | undefined): void;
}

/** The parts that differ between a real board and the simulator. The module `device/board` opens them. */
export interface Board {
  readonly name: string;
  readonly speaker?: Speaker;
  readonly backlight?: Backlight;
  /** One bit for each button that has been down ever since power-on. These report nothing until released. */
  readonly heldSincePowerOn: number;
  /** Starts reporting to the firmware. */
  connect(firmware: Firmware): void;
  /** Looks at the buttons. It is called every few milliseconds, and before each frame. */
  poll?(nowMs: number): void;
  /** Where a button is wired, in a few words. */
  describeButton(index: number): string;
  /** What to press in place of a stuck button, if anything. */
  describeStandIn?(): string | undefined;
  /** Told of each fault, before the fault screen shows it. */
  onFault?(message: string): void;
}
