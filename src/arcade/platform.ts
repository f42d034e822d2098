import type { Display } from "engine/display";
import { frozen } from "engine/frozen";
import type { Store } from "engine/saves";
import type { Speaker } from "engine/sound";
import type { SaveGuard } from "./bookkeeper";
import type { CartridgeSlot } from "./cartridge-port";
import type { Retention } from "./score-card";
import type { Routes } from "./screen";
import type { Session } from "./session";
import type { Shell } from "./shell";

/** Who made this console, from the manifest's settings. */
export interface Credits {
  readonly author: string;
  readonly team: string;
  readonly members: readonly string[];
}

/** The credits when the manifest sets none. */
export const DEFAULT_CREDITS: Credits = frozen({
  author: "Rifle Range team",
  team: "Rifle Range team",
  members: [],
});

/** A panel's light. */
export interface Backlight {
  setBrightness(percent: number): void;
}

/** A battery, as it was last measured. */
export interface Battery {
  /** Undefined while none is fitted, or it cannot be read. */
  readonly percent: number | undefined;
  readonly isPluggedIn: boolean;
}

/** How a game begins. The same start and the same presses give the same game. */
export interface GameStart {
  readonly game: string;
  readonly mode?: string;
  readonly seed: number;
  /** Carry on from the saved game instead. */
  readonly continue?: boolean;
  /** How the game before was set up, for Again and Restart. */
  readonly setUp?: readonly number[];
}

/** What a host gives the arcade. Everything optional may be missing on some board. */
export interface Platform {
  readonly display: Display;
  readonly store: Store;
  readonly credits: Credits;
  /** Seeds every game that is started from the menus. */
  readonly seed: number;
  readonly speaker?: Speaker;
  readonly backlight?: Backlight;
  readonly battery?: Battery;
  readonly cartridgeSlot?: CartridgeSlot;
  /** Whether the host sleeps when it is left alone, unless the settings forbid it. */
  readonly canSleep?: boolean;
  /** A file that the user added to the build, such as a world. */
  file(name: string): Uint8Array | undefined;
  /** Opens the host's own touch calibration. */
  calibrateTouch?(): void;
  /** Opens the host's own board check. */
  openBoardCheck?(): void;
  /** How much the score cards keep, where that is more than a handheld has room or need for. */
  readonly retention?: Retention;
  /** For a host on which something else can change the saves: guards a game that has just begun. */
  guardSaves?(session: Session, shell: Shell, routes: Routes): SaveGuard;
  /** Told just before each game begins, so that a host can record it. */
  onGameStart?(start: GameStart): void;
}

/** Reads the credits from a manifest's `config`. On mcconfig's command line, members are one text with commas. */
export function creditsFrom(config: Readonly<Record<string, unknown>>): Credits {
  const { author = DEFAULT_CREDITS.author, team = DEFAULT_CREDITS.team, members = [] } = config;
  const names = Array.isArray(members) ? members.map(String) : String(members).split(",");
  return { author: String(author), team: String(team), members: names.map((name) => name.trim()).filter(Boolean) };
}
