import { isDeepStrictEqual } from "node:util";
import { fingerprintOf, playOnNode } from "sim/headless/play-replay";
import { BUDGETS, modelledMs } from "tools/bench/budgets";
import { heapBytesOf } from "tools/bench/measure";
import { playOnXs } from "tools/sdk/xs-replay";
import type { XsFrame } from "tools/sdk/xs-runner";
import { UserError } from "tools/system/user-error";
import { HEAP_ADVICE, LONGEST_GAME_MINUTES, minutesUntilFull } from "./check-heap";
import { LONG_TICKS, type Trial } from "./check-play";
import type { Lineup } from "./lineup";

/** What playing on XS found. */
export interface XsFindings {
  readonly faults: string[];
  readonly notes: string[];
  /** The modelled time of each frame's drawing, for each trial. */
  readonly drawingMs: Map<Trial, number[]>;
}

/** Says what a fault on XS means for the game's maker. */
function explain({ name }: Trial, message: string): string {
  const tick = message.match(/at tick \d+/)?.[0];
  if (/memory full/i.test(message)) return `It fills the board's heap ${tick} of ${name}. ${HEAP_ADVICE}`;
  if (/stack overflow/i.test(message)) {
    return `It overflows the board's stack ${tick} of ${name}. Write a loop over a list in place of recursion.`;
  }
  return `In ${name}, ${message}`;
}

/** Notes a heap that grew all through a trial. That is a fault only if the trial was long enough to be sure. */
function judgeGrowth({ name, replay, isLong }: Trial, frames: readonly XsFrame[], { faults, notes }: XsFindings): void {
  const minutes = minutesUntilFull(frames);
  if (minutes > LONGEST_GAME_MINUTES) return;
  const growth = `Its heap grew all through ${name}, and at that rate it is full ${Math.ceil(minutes)} minutes later.`;
  if (isLong && replay.ticks >= LONG_TICKS) faults.push(`${growth} ${HEAP_ADVICE}`);
  else notes.push(`${growth} That matters only if a game can last so long.`);
}

/** Plays some trials of a lineup's one game on XS, compares them with Node, and weighs the heap. */
export async function checkOnXs(lineup: Lineup, trials: readonly Trial[]): Promise<XsFindings> {
  const findings: XsFindings = { faults: [], notes: [], drawingMs: new Map() };
  let heapBytes = 0;
  for (const trial of trials) {
    const hashFrames = !trial.isLong;
    const onXs = await playOnXs(trial.replay, { weighHeap: true, hashFrames }, lineup).catch((error: unknown) => {
      if (!(error instanceof UserError && error.message.startsWith("XS faulted"))) throw error;
      findings.faults.push(explain(trial, error.message));
    });
    if (onXs === undefined) return findings;
    heapBytes = Math.max(heapBytes, heapBytesOf(onXs.frames));
    findings.drawingMs.set(
      trial,
      onXs.frames.map((frame) => modelledMs({ ...frame, instructions: 0 })),
    );
    if (!trials.some(({ name, isLong }) => name === trial.name && isLong && !trial.isLong)) {
      judgeGrowth(trial, onXs.frames, findings);
    }
    if (isDeepStrictEqual(fingerprintOf(onXs), fingerprintOf(playOnNode(trial.replay, lineup, { hashFrames }))))
      continue;
    findings.faults.push(`Node and XS differ in ${trial.name}. Math.sin and its kin may differ: round their results.`);
  }
  findings.notes.unshift(
    "Node and XS give the same pixels and scores.",
    `Heap: at most ${heapBytes} bytes, of ${BUDGETS.heapBytes}.`,
  );
  return findings;
}
