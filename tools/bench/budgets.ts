import type { GameDefinition } from "engine/game";

/** The application's partition, as src/device/esp32/partitions.csv has it. */
const PARTITION_BYTES = 0x3b0000;

/** What the Core2's image, the largest, holds besides what the devkit's XS link counts: XS, the drivers and ESP-IDF. */
const NATIVE_BYTES = 795_000;

/** The most that the XS link may count, if the image is to fit every board at all. */
export const FLASH_ROOM_BYTES = PARTITION_BYTES - NATIVE_BYTES;

/** The budgets that every game meets. Times are modelled. docs/performance.md explains them. */
export const BUDGETS = {
  ballsMs: 5.5,
  timesFasterThanPiu: 3.2,
  actionP99Ms: 12.5,
  anyFrameMs: 100,
  cursorMs: 33,
  secondsPerCollection: 10,
  heapBytes: 128 * 1024,
  flashBytes: Math.floor(0.92 * PARTITION_BYTES) - NATIVE_BYTES,
  savesBytes: 12_000,
} as const;

/** What a frame costs, in the model's terms. */
export interface FrameCost {
  readonly instructions: number;
  readonly pixels: number;
  readonly rectangles: number;
}

/** The model's terms, fitted to the real image on an emulated ESP32. docs/performance.md gives the error. */
const MS_PER_FRAME = 0.8;
const MS_PER_INSTRUCTION = 11.7e-6;
const MS_PER_PIXEL = 0.0004;

/** What it costs to start a rectangle by the project's polling calls, and by the SDK's own driver. */
export const MS_PER_RECTANGLE = { polled: 0.05, stock: 0.245 } as const;

/** Pixels are sent while the next ones are worked out. This share of the shorter job hides behind the longer. */
const OVERLAP = 0.8;

/** The modelled time of a frame on a 240 MHz ESP32 with a 40 MHz bus. */
export function modelledMs(
  { instructions, pixels, rectangles }: FrameCost,
  msPerRectangle: number = MS_PER_RECTANGLE.polled,
): number {
  const computingMs = instructions * MS_PER_INSTRUCTION;
  const sendingMs = pixels * MS_PER_PIXEL;
  const hiddenMs = OVERLAP * Math.min(computingMs, sendingMs);
  return MS_PER_FRAME + rectangles * msPerRectangle + computingMs + sendingMs - hiddenMs;
}

/** The most that 99 of 100 frames of a game's play may take. */
export function p99BudgetMs({ pace }: GameDefinition): number {
  return pace === "turns" ? BUDGETS.anyFrameMs : BUDGETS.actionP99Ms;
}

/** The value that a share (0 to 1) of some values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? 0;
}
