import type { GameDefinition } from "engine/game";

/** The budgets that every game meets. Times are modelled. docs/performance.md explains them. */
export const BUDGETS = {
  timesFasterThanPiu: 2,
  rifleRangeP99Ms: 10,
  actionP99Ms: 16.7,
  anyFrameMs: 100,
  secondsPerCollection: 10,
  heapBytes: 96 * 1024,
  flashBytes: 2 * 1024 * 1024,
  savesBytes: 12_000,
} as const;

/** What a frame costs, in the model's terms. */
export interface FrameCost {
  readonly instructions: number;
  readonly pixels: number;
  readonly rectangles: number;
}

/** The modelled time of a frame on a 240 MHz ESP32 with a 40 MHz bus. */
export function modelledMs({ instructions, pixels, rectangles }: FrameCost): number {
  return (instructions * 5) / 240_000 + pixels * 0.0004 + rectangles * 0.14;
}

/** The most that 99 of 100 frames of a game's play may take. */
export function p99BudgetMs({ id, pace }: GameDefinition): number {
  if (pace === "turns") return BUDGETS.anyFrameMs;
  return id === "rifle-range" ? BUDGETS.rifleRangeP99Ms : BUDGETS.actionP99Ms;
}

/** The value that a share (0 to 1) of some values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? 0;
}
