import type { Arcade } from "arcade/arcade";
import type { GameStart } from "arcade/platform";
import { TICKS_PER_SECOND } from "engine/clock";
import { ALL_BUTTON_NAMES, type ButtonName, type PointerAction } from "engine/input";
import { buttonOrigin, type Source, touchOrigin } from "engine/origin";

/** Something that happens just before a tick. See docs/simulators.md. */
export type ReplayEvent =
  | readonly [tick: number, button: ButtonName, action: "down" | "up", source?: Source]
  | readonly [tick: number, device: "POINTER", action: PointerAction, x: number, y: number]
  | readonly [tick: number, device: "KEY", key: number | string]
  | readonly [tick: number, device: "PAUSE"]
  | readonly [tick: number, device: "SUSPEND"]
  | readonly [tick: number, device: "STALL", ms: number]
  | readonly [tick: number, device: "POWER", action: "cut"];

/** A recording. With no `game` it boots the whole arcade. */
export interface Replay {
  readonly game?: string;
  readonly mode?: string;
  /** Carries on from the game's save instead of starting afresh. */
  readonly continue?: boolean;
  /** How the game before was set up, when this one was started by Again or Restart. */
  readonly setUp?: readonly number[];
  readonly seed: number;
  readonly ticks: number;
  /** In order of tick. */
  readonly events: readonly ReplayEvent[];
  /** Stored keys to start with, in base64. */
  readonly saves?: Readonly<Record<string, string>>;
  /** Files that the user added to the build, in base64. */
  readonly files?: Readonly<Record<string, string>>;
}

/** Every replay's clock starts five seconds before the device's signed 32-bit millisecond counter wraps, so all of them test that. */
export const CLOCK_START_MS = 2 ** 31 - 5000;

/** The milliseconds from one frame to the next, counted from power-on: 17, 17 and 16 in turn, so that each frame runs exactly one tick. */
export function frameMs(frame: number): number {
  return Math.ceil(((frame + 1) * 1000) / TICKS_PER_SECOND) - Math.ceil((frame * 1000) / TICKS_PER_SECOND);
}

/** How a replay's game begins, if it names one. */
export function startOf({ game, mode, seed, setUp, continue: isContinued }: Replay): GameStart | undefined {
  return game === undefined ? undefined : { game, mode, seed, setUp, continue: isContinued };
}

/** Bytes as base64, in a way that Node and browsers share. */
export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** The bytes of some base64. */
export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** Decodes the values of `saves` or `files`. */
export function decodeAll(texts: Readonly<Record<string, string>> = {}): Record<string, Uint8Array> {
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, fromBase64(text)]));
}

/** Encodes values for `saves` or `files`. With none it gives undefined, which leaves the field out. */
export function encodeAll(values: ReadonlyMap<string, Uint8Array>): Record<string, string> | undefined {
  return values.size === 0
    ? undefined
    : Object.fromEntries([...values].map(([name, bytes]) => [name, toBase64(bytes)]));
}

/** Tells an arcade of an event. A stall or a power cut is the host's own business, and is left out. */
export function sendEvent(arcade: Arcade, event: ReplayEvent): void {
  const input = arcade.input;
  if (event[1] === "POINTER") input.setPointer(event[2], event[3], event[4]);
  else if (event[1] === "KEY") input.type(String(event[2]));
  else if (event[1] === "PAUSE") arcade.pause();
  else if (event[1] === "SUSPEND") arcade.suspend();
  else if (event[1] !== "STALL" && event[1] !== "POWER")
    input.setButton(ALL_BUTTON_NAMES.indexOf(event[1]), event[2] === "down", event[3]);
}

/** Whether an event that is sent now would be ignored, as the second half of a double press. */
export function isSecondPress({ input: { guard } }: Arcade, event: ReplayEvent): boolean {
  if (event[1] === "POINTER") {
    return (event[2] === "down" || event[2] === "right") && guard.isSecondPress(touchOrigin(event[3], event[4]), 1);
  }
  if (event[2] !== "down" || event[1] === "KEY") return false;
  return guard.isSecondPress(buttonOrigin(ALL_BUTTON_NAMES.indexOf(event[1]), event[3]), 1);
}

/** Calls `onEvent` for the events of each tick, and then `onFrame`. */
export function walkReplay(
  replay: Replay,
  onEvent: (event: ReplayEvent) => void,
  onFrame: (tick: number) => void,
): void {
  let next = 0;
  for (let tick = 0; tick < replay.ticks; tick++) {
    while (next < replay.events.length && replay.events[next][0] <= tick) onEvent(replay.events[next++]);
    onFrame(tick);
  }
}

/** A replay as the text of a file, with one event on each line. */
export function formatReplay({ events, ...rest }: Replay): string {
  const lines = events.map((event) => `\n  ${JSON.stringify(event)}`);
  return `${JSON.stringify(rest).slice(0, -1)},"events":[${lines.join(",")}\n]}\n`;
}
