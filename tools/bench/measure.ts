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
  /** The most that was alive after any frame: slots and stack at the device's size, and chunks. */
  readonly heapBytes: number;
  readonly peakSlots: number;
  readonly peakChunkBytes: number;
}

/** The screen after each frame of a replay, which is the same on Node as on XS. */
function screensOf(replay: Replay, lineup: Lineup | undefined): string[] {
  const handheld = handheldFor(replay, lineup);
  const screens: string[] = [];
  walkReplay(
    replay,
    (event) => handheld.apply(event),
    () => {
      handheld.frame();
      screens.push(handheld.screen);
    },
  );
  return screens;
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
export async function measure(name: string, replay: Replay, countFrom = 0, lineup?: Lineup): Promise<Measurement> {
  const screens = screensOf(replay, lineup);
  const [counted, { frames: weighed }] = await Promise.all([
    playOnXs(replay, { countFrom }, lineup),
    playOnXs(replay, { weighHeap: true }, lineup),
  ]);
  if (counted.instructions.length !== replay.ticks - countFrom) throw new Error(`${name}: callgrind missed frames`);
  const frames = counted.instructions.map((instructions, index): TimedFrame => {
    const tick = countFrom + index;
    const cost = { instructions, pixels: counted.frames[tick].pixels, rectangles: counted.frames[tick].rectangles };
    const isPlay = screens[tick] === "play" && screens[tick - 1] === "play";
    return { tick, ms: modelledMs(cost), ...cost, screen: screens[tick], isPlay };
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
    heapBytes: heapBytesOf(weighed),
    peakSlots: most(weighed.map((frame) => frame.slots)),
    peakChunkBytes: most(weighed.map((frame) => frame.chunkBytes)),
  };
}
