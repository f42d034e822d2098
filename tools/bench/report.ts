import type { GameResult } from "./games";
import type { Measurement } from "./measure";
import type { ReferenceFigures } from "./reference";

const WIDTHS = [8, 8, 8, 8, 12, 14];
const SLOWEST_SHOWN = 6;

/** A line of the table. */
function row(name: string, cells: readonly string[]): string {
  return name.padEnd(16) + cells.map((cell, index) => cell.padStart(WIDTHS[index])).join("");
}

export const TABLE_HEAD: string = row("Modelled ms", [
  "median",
  "p99",
  "worst",
  "cursor",
  "heap bytes",
  "collects/min",
]);

/** One game's line. */
export function describeGame({ figures }: GameResult): string {
  const { id, medianMs, p99Ms, worstMs, cursorMs, heapBytes, collectionsPerMinute } = figures;
  const times = [medianMs, p99Ms, worstMs, cursorMs].map((ms) => (ms === 0 ? "-" : ms.toFixed(1)));
  return row(id, [...times, String(heapBytes), collectionsPerMinute.toFixed(1)]);
}

/** One recording's figures and its slowest frames, for finding what to mend. */
export function describeInDetail(measurement: Measurement): string {
  const { name, frames, medianMs, p99Ms, peakSlots, peakChunkBytes, collections } = measurement;
  const bySlowness = frames.toSorted((a, b) => b.ms - a.ms);
  const slowest = [
    ...bySlowness.slice(0, SLOWEST_SHOWN),
    ...bySlowness.filter((frame) => frame.isCursorMove).slice(0, 1),
  ];
  return [
    `  ${name}: median ${medianMs.toFixed(1)}, p99 ${p99Ms.toFixed(1)}, ${collections} collections in ${frames.length} frames,` +
      ` at most ${peakSlots} slots and ${peakChunkBytes} bytes of chunks`,
    ...slowest.map(
      ({ tick, screen, ms, instructions, pixels, rectangles }) =>
        `    tick ${tick} (${screen}): ${ms.toFixed(1)} ms from ${instructions} instructions, ${pixels} pixels, ${rectangles} rectangles`,
    ),
  ].join("\n");
}

/** The reference scene's lines. */
export function describeReference({ engineMs, piuMs, polledPiuMs, fullRedrawMs, ratio }: ReferenceFigures): string {
  const line = (name: string, ms: number): string => `  ${name.padEnd(40)}${ms.toFixed(1).padStart(5)}`;
  return [
    "Twelve balls, modelled ms",
    line("The engine", engineMs),
    line("Piu as it comes", piuMs),
    line("Piu with the project's way of sending", polledPiuMs),
    line("A whole-screen redraw", fullRedrawMs),
    `The engine is ${ratio.toFixed(1)} times as fast as stock Piu, and ${(polledPiuMs / engineMs).toFixed(1)} times when both send alike.`,
  ].join("\n");
}
