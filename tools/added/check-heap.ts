import { TICKS_PER_SECOND } from "engine/clock";
import type { XsFrame } from "tools/sdk/xs-runner";
import { creation } from "../../manifest.json";

/** A heap that would fill later than this is no fault. */
export const LONGEST_GAME_MINUTES = 60;

/** Less play than this says nothing of a trend. */
const LEAST_TICKS = 20 * TICKS_PER_SECOND;

/** The heap has two parts of fixed sizes, and either may fill: objects are in slots, and lists and texts in chunks. */
const CAPACITY = { slots: creation.heap.initial, chunkBytes: creation.chunk.initial } as const;

/** What a frame says of the heap. */
type Weighed = Pick<XsFrame, keyof typeof CAPACITY>;

/** What to do about a heap that fills. */
export const HEAP_ADVICE =
  "Look for a list that only grows, and for things on the stage that are never removed. " +
  "Keep cells in a Uint8Array, and make tables that never change while loading, so that they lie in flash.";

/** How many more minutes the heap would last, if it grew all through some frames that were weighed. Otherwise Infinity. */
export function minutesUntilFull(frames: readonly Weighed[]): number {
  if (frames.length < LEAST_TICKS) return Infinity;
  const quarter = Math.floor(frames.length / 4);
  const minutesOf = (part: keyof Weighed): number => {
    // The first quarter is left for settling in. The least of each other is what stays when the action has passed.
    const [second, third, fourth] = [1, 2, 3].map((index) =>
      frames
        .slice(index * quarter, (index + 1) * quarter)
        .reduce((least, frame) => Math.min(least, frame[part]), Infinity),
    );
    if (third <= second || fourth <= third) return Infinity;
    const growthPerTick = (fourth - second) / (2 * quarter);
    return (CAPACITY[part] - frames[frames.length - 1][part]) / growthPerTick / (60 * TICKS_PER_SECOND);
  };
  return Math.min(minutesOf("slots"), minutesOf("chunkBytes"));
}
