import { TICKS_PER_SECOND } from "engine/clock";
import { handheldFor } from "sim/headless/play-replay";
import { type Replay, walkReplay } from "sim/soft/replay";
import type { Lineup } from "tools/added/lineup";
import { playOnXs } from "tools/sdk/xs-replay";
import type { XsFrame } from "tools/sdk/xs-runner";
import { modelledMs, percentile } from "./budgets";

const DEVICE_SLOT_BYTES = 16;
const STACK_SLOTS = 512;

/** One timed frame. */
export interface TimedFrame {
  readonly tick: number;
  readonly ms: number;
  readonly instructions: number;
  readonly pixels: number;
  readonly rectangles: number;
  /** The screen that it ended on. */
  readonly screen: string;
  /** Whether it began and ended in a game. */
  readonly isPlay: boolean;
  /** Whether a direction was pressed or repeated on it, in a board game or a menu, and the screen stayed. */
  readonly isCursorMove: boolean;
}

/** What one recording cost. */
export interface Measurement {
  readonly name: string;
  readonly frames: readonly TimedFrame[];
  /** Of the frames of play that draw something. Still ones would only flatter a game. */
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly playSeconds: number;
  readonly collections: number;
  /** Of all frames, changes of screen included. */
  readonly worstMs: number;
  readonly cursorMs: number;
  /** The most that was alive after any frame: slots and stack at the device's size, and chunks. */
  readonly heapBytes: number;
  readonly peakSlots: number;
  readonly peakChunkBytes: number;
}

/** How a recording is measured. */
export interface MeasureOptions {
  /** The first tick that is timed. */
  readonly countFrom?: number;
  readonly lineup?: Lineup;
}

/** What each frame of a replay is, which is the same on Node as on XS. */
function kindsOf(replay: Replay, { lineup }: MeasureOptions): Pick<TimedFrame, "screen" | "isPlay" | "isCursorMove">[] {
  const handheld = handheldFor(replay, lineup);
  const kinds: ReturnType<typeof kindsOf> = [];
  walkReplay(
    replay,
    (event) => handheld.apply(event),
    (tick) => {
      const before = handheld.arcade.screen;
      handheld.frame();
      const { screen, input, session } = handheld.arcade;
      const hasStayed = tick > 0 && screen === before;
      const isPlay = hasStayed && screen === session;
      // LEFT and RIGHT turn the pages of these two, which is a change of screen.
      const isPaged = screen?.name === "help" || screen?.name === "scores";
      const hasCursor = isPlay ? session?.definition.pace === "turns" : !isPaged;
      kinds.push({ screen: handheld.screen, isPlay, isCursorMove: hasStayed && hasCursor && input.listStep !== 0 });
    },
  );
  return kinds;
}

/** The greatest of some numbers. */
function most(values: readonly number[]): number {
  return values.reduce((a, b) => Math.max(a, b), 0);
}

/** The most that was alive after any of some frames, as the device would hold it. */
export function heapBytesOf(frames: readonly XsFrame[]): number {
  return most(frames.map((frame) => (frame.slots + STACK_SLOTS) * DEVICE_SLOT_BYTES + frame.chunkBytes));
}

/** How long a player waits for some frames, in modelled milliseconds. A quick frame still waits for the next tick. */
export function waitingMs(frames: readonly TimedFrame[]): number {
  return frames.reduce((sum, { ms }) => sum + Math.max(1000 / TICKS_PER_SECOND, ms), 0);
}

/** Plays a recording on XS twice: under callgrind for time, and collecting after every frame for the heap. */
export async function measure(name: string, replay: Replay, options: MeasureOptions = {}): Promise<Measurement> {
  const { countFrom = 0, lineup } = options;
  const kinds = kindsOf(replay, options);
  const [counted, { frames: weighed }] = await Promise.all([
    playOnXs(replay, { countFrom }, lineup),
    playOnXs(replay, { weighHeap: true }, lineup),
  ]);
  if (counted.instructions.length !== replay.ticks - countFrom) throw new Error(`${name}: callgrind missed frames`);
  const frames = counted.instructions.map((instructions, index): TimedFrame => {
    const tick = countFrom + index;
    const cost = { instructions, pixels: counted.frames[tick].pixels, rectangles: counted.frames[tick].rectangles };
    return { tick, ms: modelledMs(cost), ...cost, ...kinds[tick] };
  });
  const play = frames.filter((frame) => frame.isPlay);
  const playMs = play.filter((frame) => frame.rectangles > 0).map((frame) => frame.ms);
  return {
    name,
    frames,
    medianMs: percentile(playMs, 0.5),
    p99Ms: percentile(playMs, 0.99),
    playSeconds: play.length / TICKS_PER_SECOND,
    collections: play.reduce((sum, frame) => sum + counted.frames[frame.tick].collections, 0),
    worstMs: most(frames.map((frame) => frame.ms)),
    cursorMs: most(frames.filter((frame) => frame.isCursorMove).map((frame) => frame.ms)),
    heapBytes: heapBytesOf(weighed),
    peakSlots: most(weighed.map((frame) => frame.slots)),
    peakChunkBytes: most(weighed.map((frame) => frame.chunkBytes)),
  };
}
