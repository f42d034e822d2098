import type { Status } from "arcade/arcade";
import { encodeAll, type Replay } from "sim/soft/replay";
import { hashScreen } from "sim/soft/rgb565";
import type { SoftAssets } from "sim/soft/soft-assets";
import { type HandheldOptions, optionsFor } from "sim/soft/soft-handheld";
import { Handheld } from "./handheld";
import { runFramesWhile, withinTimeLimit } from "./time-limit";

/** The most that any one frame sent to the screen. */
export interface WorstFrame {
  readonly pixels: number;
  readonly rectangles: number;
}

/** How a replay ended, on either engine. */
export interface Playback {
  readonly status: Status;
  readonly screen: Uint16Array;
  readonly worstFrame: WorstFrame;
  /** The hash of the screen after each frame, if they were asked for. */
  readonly hashes: readonly string[];
  /** The stored keys at the end. */
  readonly saves: ReadonlyMap<string, Uint8Array>;
}

/** All that two engines must agree on: the result, the saves, and the screen after each frame that was hashed. */
export function fingerprintOf({ status, screen, saves, hashes }: Playback): object {
  return { status, screen: hashScreen(screen), saves: encodeAll(saves), hashes };
}

/** The games to play a replay with, where they are not the built-in ones. */
export interface ReplayOptions extends Pick<HandheldOptions, "games" | "blind"> {
  readonly assets?: SoftAssets;
}

/** An exception in play, which is its `cause`. */
export class FaultInPlay extends Error {
  /** Notes the tick. */
  constructor(
    readonly tick: number,
    cause: unknown,
  ) {
    super(`at tick ${tick}: ${cause}`, { cause });
  }
}

/** Does something with a handheld, or switches one on. An exception becomes a `FaultInPlay`. */
export function namingTheTick<T>(play: () => T, handheld?: Handheld): T {
  try {
    return play();
  } catch (error) {
    throw new FaultInPlay(Math.max(0, (handheld?.tick ?? 0) - 1), error);
  }
}

/** A handheld as it stands at the start of a replay. */
export function handheldFor(replay: Replay, { games, assets, blind }: ReplayOptions = {}): Handheld {
  return namingTheTick(() => withinTimeLimit(() => new Handheld({ ...optionsFor(replay), games, blind }, assets)));
}

/** Plays a replay's events and frames on a handheld that stands at its start. */
export function playThrough(handheld: Handheld, { ticks, events }: Replay, afterFrame: () => void): void {
  let next = 0;
  const runFrame = (): void => {
    while (events[next]?.[0] <= handheld.tick) handheld.apply(events[next++]);
    handheld.frame();
    afterFrame();
  };
  namingTheTick(() => runFramesWhile(() => handheld.tick < ticks, runFrame), handheld);
}

/** Plays a replay on Node, whose painter draws the whole screen as one rectangle. */
export function playOnNode(replay: Replay, options: ReplayOptions = {}, { hashFrames = false } = {}): Playback {
  const handheld = handheldFor(replay, options);
  const { display } = handheld;
  const hashes: string[] = [];
  playThrough(handheld, replay, () => hashFrames && hashes.push(hashScreen(display.pixels)));
  const screen = display.pixels;
  const worstFrame = display.marks.length > 0 ? { pixels: screen.length, rectangles: 1 } : { pixels: 0, rectangles: 0 };
  return { status: handheld.arcade.status(), screen, worstFrame, hashes, saves: handheld.store.keys };
}
