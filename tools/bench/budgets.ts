import { SCREEN_WIDTH } from "engine/display";
import type { GameDefinition } from "engine/game";

/** The application's partition, as src/device/esp32/partitions.csv has it. */
const PARTITION_BYTES = 0x3b0000;

/** What the Core2's image, the largest, holds besides what the devkit's XS link counts: XS, the drivers and ESP-IDF. */
const NATIVE_BYTES = 825_000;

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
const MS_PER_INSTRUCTION = 10.3e-6;
const MS_PER_PIXEL = 0.0004;

/** What the arcade's frames take besides, for reading the buttons and because its code is larger than the cache. */
const MS_PER_FRAME = 1.1;

/** What it costs to start a rectangle by the project's polling calls, and by the SDK's own driver. */
export const MS_PER_RECTANGLE = { polled: 0.04, stock: 0.245 } as const;

/** One strip is painted while another is sent, which hides the computing for this share of the sending. */
const OVERLAP = 0.2;

/** The pixels of a strip that is as wide as the screen. src/device/renderer/output.h sets its limit. */
const WIDE_STRIP_PIXELS = 6 * SCREEN_WIDTH;

/** The modelled time to work out and send a picture, on a 240 MHz ESP32 with a 40 MHz bus. */
export function drawingMs({ instructions, pixels, rectangles }: FrameCost, msPerRectangle: number): number {
  const sendingMs = pixels * MS_PER_PIXEL;
  const unhiddenMs = Math.max(0, instructions * MS_PER_INSTRUCTION - OVERLAP * sendingMs);
  return rectangles * msPerRectangle + sendingMs + unhiddenMs;
}

/** The modelled time of one of the arcade's frames. */
export function modelledMs(cost: FrameCost): number {
  return MS_PER_FRAME + drawingMs(cost, MS_PER_RECTANGLE.polled);
}

/** The end of a frame's time, in which its last strip is sent and the next frame can already begin. */
export function lastStripMs({ pixels, rectangles }: FrameCost): number {
  return rectangles === 0 ? 0 : Math.min(WIDE_STRIP_PIXELS, pixels / rectangles) * MS_PER_PIXEL;
}

/** The most that 99 of 100 frames of a game's play may take. */
export function p99BudgetMs({ pace }: GameDefinition): number {
  return pace === "turns" ? BUDGETS.anyFrameMs : BUDGETS.actionP99Ms;
}

/** The value that a share (0 to 1) of some values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? 0;
}
