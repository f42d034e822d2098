import type { GameStart } from "arcade/platform";
import { TICKS_PER_SECOND } from "engine/clock";
import type { ButtonName, PointerAction } from "engine/input";

/** Something that happens just before a tick. See docs/simulators.md. */
export type ReplayEvent =
  | readonly [tick: number, button: ButtonName, action: "down" | "up"]
  | readonly [tick: number, device: "POINTER", action: PointerAction, x: number, y: number]
  | readonly [tick: number, device: "KEY", digit: number]
  | readonly [tick: number, device: "STALL", ms: number]
  | readonly [tick: number, device: "POWER", action: "cut"];

/** A recording. With no `game` it boots the whole arcade. */
export interface Replay {
  readonly game?: string;
  readonly mode?: string;
  /** Carries on from the game's save instead of starting afresh. */
  readonly continue?: boolean;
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

/** The milliseconds from one frame to the next: 17, 17 and 16 in turn, so that each frame runs exactly one tick. */
export function frameMs(frame: number): number {
  return Math.ceil(((frame + 1) * 1000) / TICKS_PER_SECOND) - Math.ceil((frame * 1000) / TICKS_PER_SECOND);
}

/** How a replay's game begins, if it names one. */
export function startOf({ game, mode, seed, continue: isContinued }: Replay): GameStart | undefined {
  return game === undefined ? undefined : { game, mode, seed, continue: isContinued };
}

/** Decodes the values of `saves` or `files`. */
export function decodeAll(texts: Readonly<Record<string, string>> = {}): Record<string, Uint8Array> {
  const decode = (text: string): Uint8Array => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, decode(text)]));
}

/** Encodes values for `saves` or `files`. With none it gives undefined, which leaves the field out. */
export function encodeAll(values: ReadonlyMap<string, Uint8Array>): Record<string, string> | undefined {
  const encode = (bytes: Uint8Array): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return values.size === 0 ? undefined : Object.fromEntries([...values].map(([name, bytes]) => [name, encode(bytes)]));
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
