import type { Status } from "arcade/arcade";
import { Handheld } from "./handheld";
import { MemoryStore } from "./memory-store";
import { decodeAll, type Replay, startOf, walkReplay } from "./replay";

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

/** A handheld as it stands at the start of a replay. */
export function handheldFor(replay: Replay): Handheld {
  const store = new MemoryStore(new Map(Object.entries(decodeAll(replay.saves))));
  return new Handheld({ ...startOf(replay), seed: replay.seed, store, files: decodeAll(replay.files) });
}

/** Plays a replay on Node. */
export function playOnNode(replay: Replay): Playback {
  const handheld = handheldFor(replay);
  const frames: FrameTraffic[] = [];
  walkReplay(
    replay,
    (event) => handheld.apply(event),
    () => {
      const { pixels, rectangles } = handheld.frame();
      frames.push({ pixels, rectangles: rectangles.length });
    },
  );
  return { status: handheld.arcade.status(), screen: handheld.display.pixels, frames, saves: handheld.store.keys };
}
