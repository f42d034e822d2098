/** The whole numbers from one to another. */
function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** The chips that the firmware is built for, by the SDK's and ESP-IDF's name. */
export const CHIP_IDS = ["esp32", "esp32s3"] as const;
export type ChipId = (typeof CHIP_IDS)[number];

/** What a chip's pins can do. */
export interface Chip {
  readonly name: string;
  readonly pins: readonly number[];
  readonly flashPins: readonly number[];
  /** These have no pull-up either. */
  readonly inputOnlyPins: readonly number[];
  readonly analogPins: readonly number[];
  /** The analog pins to suggest. */
  readonly bestAnalogPins: string;
  /** The pins by which it is flashed. */
  readonly serialPins: readonly number[];
}

/** From ESP-IDF's description of each chip. */
export const CHIPS: Readonly<Record<ChipId, Chip>> = {
  esp32: {
    name: "ESP32",
    pins: [...span(0, 19), 21, 22, 23, 25, 26, 27, ...span(32, 39)],
    flashPins: span(6, 11),
    inputOnlyPins: span(34, 39),
    analogPins: [0, 2, 4, 12, 13, 14, 15, 25, 26, 27, ...span(32, 39)],
    bestAnalogPins: "32 to 39",
    serialPins: [1, 3],
  },
  esp32s3: {
    name: "ESP32-S3",
    pins: [...span(0, 21), ...span(26, 48)],
    flashPins: span(26, 32),
    inputOnlyPins: [],
    analogPins: span(1, 20),
    bestAnalogPins: "1 to 10",
    serialPins: [19, 20, 43, 44],
  },
};
