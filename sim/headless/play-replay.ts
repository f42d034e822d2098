import type { Status } from "arcade/arcade";
import { MemoryStore } from "sim/soft/memory-store";
import { decodeAll, encodeAll, type Replay, startOf, walkReplay } from "sim/soft/replay";
import { hashScreen } from "sim/soft/rgb565";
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

/** A handheld as it stands at the start of a replay. */
export function handheldFor(replay: Replay): Handheld {
  const store = new MemoryStore(new Map(Object.entries(decodeAll(replay.saves))));
  return new Handheld({ ...startOf(replay), seed: replay.seed, store, files: decodeAll(replay.files) });
}

/** Plays a replay on Node. It throws if the last screen has a stale pixel. */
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
  handheld.checkFresh();
  return { status: handheld.arcade.status(), screen: handheld.display.pixels, frames, saves: handheld.store.keys };
}
