import type { Arcade } from "arcade/arcade";
import type { Backlight, Battery, GameStart } from "arcade/platform";
import type { Clock } from "engine/clock";
import type { PointerAction } from "engine/input";
import type { Source } from "engine/origin";
import type { Speaker } from "engine/sound";
import type { Application as PiuApplication } from "piu/MC";
import type { BoardSettings } from "./board-settings";

/** What a board may ask of the firmware. */
export interface Firmware {
  readonly arcade: Arcade;
  readonly clock: Clock;
  readonly application: PiuApplication;
  readonly settings: BoardSettings;
  /** Runs a frame, if one is due. */
  runFrame(nowMs: number): void;
  /** Reports a button, by its index in `SWITCH_NAMES`, and what pressed it if that was not the button itself. */
  setButton(index: number, isDown: boolean, source?: Source): void;
  /** Reports a finger, in the touch controller's own units. */
  touch(action: PointerAction, x: number, y: number): void;
  /** Boots again as a replay wants it: from a seed, and with nothing that differs between hosts. */
  startReplay(seed: number, start: GameStart | undefined): void;
}

/** Why XS restarted the chip, such as "memory full", and the id of the game in memory then, or "". */
export interface Crash {
  readonly cause: string;
  readonly game: string;
}

/** A battery whose level changes only when it is measured. */
export interface BatteryGauge extends Battery {
  measure(): void;
}

/** The parts that differ between a real board and the simulator. The module `device/board` opens them. */
export interface Board {
  readonly name: string;
  readonly speaker?: Speaker;
  readonly backlight?: Backlight;
  readonly battery?: BatteryGauge;
  /** Capacitive touch reports pixels. Resistive touch means nothing until it is calibrated. */
  readonly touchKind?: "capacitive" | "resistive";
  /** One bit for each button that is stuck, or down since power-on. These report nothing until released. */
  readonly ignoredButtons: number;
  /** What ended the last run, if this boot is a restart. */
  readonly crash?: Crash;
  /** Starts reporting to the firmware, and running its frames. */
  connect(firmware: Firmware): void;
  /** Told which game is in memory, or "" for none, so that the next boot can name it after a crash. */
  noteGame?(id: string): void;
  /** Where a button is wired, in a few words. */
  describeButton(index: number): string;
  /** What to press in place of a stuck button, if anything, in a line or two. */
  describeStandIn?(): string | undefined;
  /** Called once a second. Returns the index of a button that has just been found stuck. */
  findStuckButton?(mayBeHeld: boolean): number | undefined;
  /** Makes the panel follow the picture's settings. */
  adjustPicture?(settings: BoardSettings): void;
  /** Goes dark and runs no frames, or wakes. Buttons and touch are still reported. */
  setAsleep?(isAsleep: boolean): void;
  /** Told of each fault, before the fault screen shows it. */
  onFault?(message: string): void;
}
