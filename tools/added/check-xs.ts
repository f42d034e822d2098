import { isDeepStrictEqual } from "node:util";
import { fingerprintOf, playOnNode } from "sim/headless/play-replay";
import type { Replay } from "sim/soft/replay";
import { BUDGETS } from "tools/bench/budgets";
import { judge } from "tools/bench/games";
import { heapBytesOf, type Measurement, measure } from "tools/bench/measure";
import { loadBoard } from "tools/boards/board";
import { DeviceBuild } from "tools/sdk/device-build";
import { requireSdk } from "tools/sdk/sdk";
import { playOnXs } from "tools/sdk/xs-replay";
import { findProgram } from "tools/system/programs";
import type { Lineup } from "./lineup";

/** Counting instructions is slow, so only the start of each recording is timed. */
const TIMED_TICKS = 900;

/** Plays a lineup's first game on XS, prints its figures, and returns what is wrong. */
export async function checkOnXs(lineup: Lineup, recordings: readonly Replay[]): Promise<string[]> {
  const [game] = lineup.games;
  const faults: string[] = [];
  let heapBytes = 0;
  for (const replay of recordings) {
    const onXs = await playOnXs(replay, { weighHeap: true, hashFrames: true }, lineup);
    heapBytes = Math.max(heapBytes, heapBytesOf(onXs.frames));
    if (isDeepStrictEqual(fingerprintOf(onXs), fingerprintOf(playOnNode(replay, lineup, { hashFrames: true }))))
      continue;
    faults.push(`Node and XS play ${replay.mode} differently. Math.sin and its kin may differ: round their results.`);
  }
  if (faults.length === 0) console.log("Node and XS give the same pixels and scores.");
  if (findProgram("valgrind") === undefined) console.log("Frame time: not measured, because that needs valgrind.");
  else {
    const timed: Measurement[] = [];
    for (const replay of recordings) {
      timed.push(await measure(game.id, { ...replay, ticks: Math.min(replay.ticks, TIMED_TICKS) }, { lineup }));
    }
    const { figures, misses } = judge(game.id, game, timed, []);
    const [median, p99] = [figures.medianMs, figures.p99Ms].map((ms) => ms.toFixed(1));
    console.log(`Frame time, modelled: median ${median} ms, 99th percentile ${p99} ms. A frame has 16.7 ms.`);
    for (const miss of misses) console.log(`It may stutter on a board: ${miss}.`);
  }
  console.log(`Heap: ${heapBytes} bytes, of ${BUDGETS.heapBytes}.`);
  const { totalBytes } = await new DeviceBuild(requireSdk(), loadBoard("devkit"), { lineup }).link();
  console.log(`Flash: ${totalBytes} bytes for the arcade with this game alone, of ${BUDGETS.flashBytes}.`);
  return faults;
}
