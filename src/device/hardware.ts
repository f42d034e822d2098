import type { Arcade } from "arcade/arcade";
import type { Backlight, GameStart } from "arcade/platform";
import type { Clock } from "engine/clock";
import type { Speaker } from "engine/sound";
import type { Application as PiuApplication } from "piu/MC";

/** What a board may ask of the firmware. */
export interface Firmware {
  readonly arcade: Arcade;
  readonly clock: Clock;
  readonly application: PiuApplication;
  /** Runs a frame, if one is due. */
  runFrame(nowMs: number): void;
  /** Reports a button, by its index in `BUTTON_NAMES`. */
  setButton(index: number, isDown: boolean): void;
  /** Boots again as a replay wants it: from a seed, and with nothing that differs between hosts. */
  startReplay(seed: number, start: GameStart | undefined): void;
}

/** Why XS restarted the chip, such as "memory full", and the id of the game in memory then, or "". */
export interface Crash {
  readonly cause: string;
  readonly game: string;
}

/** The parts that differ between a real board and the simulator. The module `device/board` opens them. */
export interface Board {
  readonly name: string;
  readonly speaker?: Speaker;
  readonly backlight?: Backlight;
  /** One bit for each button that has been down ever since power-on. These report nothing until released. */
  readonly heldSincePowerOn: number;
  /** What ended the last run, if this boot is a restart. */
  readonly crash?: Crash;
  /** Starts reporting to the firmware, and running its frames. */
  connect(firmware: Firmware): void;
  /** Told which game is in memory, or "" for none, so that the next boot can name it after a crash. */
  noteGame?(id: string): void;
  /** Where a button is wired, in a few words. */
  describeButton(index: number): string;
  /** What to press in place of a stuck button, if anything. */
  describeStandIn?(): string | undefined;
  /** Told of each fault, before the fault screen shows it. */
  onFault?(message: string): void;
}
