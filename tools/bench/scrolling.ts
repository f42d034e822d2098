import { TICKS_PER_SECOND } from "engine/clock";
import type { Replay } from "sim/soft/replay";
import { Lineup } from "tools/added/lineup";
import { inTemporaryFolder, writeFolder } from "tools/system/folders";
import { lastStripMs } from "./budgets";
import { measure, waitingMs } from "./measure";
import { scrollingFiles } from "./scrolling-files";

/** The scenes, and the frames a second that each must reach. A board plays two ticks in a frame of the slower one. */
const SCENES = [
  { mode: "platforms", name: "a third of the cells filled", leastRate: 58, ticksPerFrame: 1 },
  { mode: "filled", name: "every cell filled", leastRate: 30, ticksPerFrame: 2 },
] as const;

/** Enough to scroll by three screens. */
const TICKS = 480;

/** The modelled frames a second of each scene, a text that says so, and the budgets that they miss. */
export interface ScrollingResult {
  readonly figures: Readonly<Record<string, number>>;
  readonly text: string;
  readonly misses: readonly string[];
}

/** A recording of a scene, in which every frame is late enough to play so many ticks. */
function replayOf(mode: string, ticksPerFrame: number): Replay {
  const frames = TICKS / ticksPerFrame;
  const lateMs = Math.round((1000 * (ticksPerFrame - 1)) / TICKS_PER_SECOND);
  const events = Array.from({ length: lateMs > 0 ? frames : 0 }, (_, frame) => [frame, "STALL", lateMs] as const);
  return { game: "scrolling", mode, seed: 1, ticks: frames, events };
}

/** Measures a map that scrolls behind eight sprites. */
export function benchScrolling(): Promise<ScrollingResult> {
  return inTemporaryFolder(async (folder) => {
    writeFolder(folder, scrollingFiles());
    const lineup = await Lineup.open({ games: "none", add: [folder] });
    const figures: Record<string, number> = {};
    for (const { mode, name, ticksPerFrame } of SCENES) {
      const { frames } = await measure(name, replayOf(mode, ticksPerFrame), { lineup, countFrom: 2 });
      const overlapped = frames.map((frame) => ({ ...frame, ms: frame.ms - lastStripMs(frame) }));
      figures[mode] = (1000 * frames.length) / waitingMs(overlapped);
    }
    const rates = SCENES.map(({ mode, name }) => `${figures[mode].toFixed(1)} with ${name}`);
    const missed = SCENES.filter(({ mode, leastRate }) => figures[mode] < leastRate);
    return {
      figures,
      text: `Scrolling with eight sprites that collide with the tiles, modelled frames a second:\n  ${rates.join("\n  ")}`,
      misses: missed.map(({ name, leastRate }) => `scrolling with ${name} is under ${leastRate} frames a second`),
    };
  });
}
