import type { Status } from "arcade/arcade";
import { encodeAll, type Replay, walkReplay } from "sim/soft/replay";
import { hashScreen } from "sim/soft/rgb565";
import type { SoftAssets } from "sim/soft/soft-assets";
import { type HandheldOptions, optionsFor } from "sim/soft/soft-handheld";
import { Handheld } from "./handheld";

/** What one frame sent over the bus. */
export interface FrameTraffic {
  readonly pixels: number;
  readonly rectangles: number;
}

/** How a replay ended, on either engine. */
export interface Playback {
  readonly status: Status;
  readonly screen: Uint16Array;
  readonly frames: readonly FrameTraffic[];
  /** The stored keys at the end. */
  readonly saves: ReadonlyMap<string, Uint8Array>;
}

/** All that two engines must agree on: the result, the last screen, the saves, and what every frame sent. */
export function fingerprintOf({ status, screen, saves, frames }: Playback): object {
  const traffic = frames.map(({ pixels, rectangles }) => `${pixels}/${rectangles}`);
  return { status, screen: hashScreen(screen), saves: encodeAll(saves), traffic };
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
  return namingTheTick(() => new Handheld({ ...optionsFor(replay), games, blind }, assets));
}

/** Plays a replay on Node. It throws if the last screen has a stale pixel. */
export function playOnNode(replay: Replay, options: ReplayOptions = {}): Playback {
  const handheld = handheldFor(replay, options);
  const frames: FrameTraffic[] = [];
  const runFrame = (): void => {
    const { pixels, rectangles } = handheld.frame();
    frames.push({ pixels, rectangles: rectangles.length });
  };
  namingTheTick(() => walkReplay(replay, (event) => handheld.apply(event), runFrame), handheld);
  handheld.checkFresh();
  return { status: handheld.arcade.status(), screen: handheld.display.pixels, frames, saves: handheld.store.keys };
}
