import { frozen } from "engine/frozen";

const LEFT_X = 32;
const RIGHT_X = 288;
const TOP_Y = 32;
const BOTTOM_Y = 208;

/** The points that the player touches. The first three make a calibration, and the last one tests it. */
export const TARGETS = frozen([
  { x: LEFT_X, y: TOP_Y },
  { x: RIGHT_X, y: TOP_Y },
  { x: LEFT_X, y: BOTTOM_Y },
  { x: RIGHT_X, y: BOTTOM_Y },
]);

/** Turns a touch controller's readings into pixels, however its axes are scaled, swapped, reversed or skewed. */
export class Calibration {
  /** Takes the readings, and the signed area of the parallelogram that they span. */
  private constructor(
    readonly readings: readonly number[],
    private readonly area: number,
  ) {}

  /** The calibration from the x and y that were read at each of the first three targets, unless they lie in a line. */
  static from(readings: readonly number[]): Calibration | undefined {
    const [x, y, rightX, rightY, bottomX, bottomY] = readings;
    const area = (rightX - x) * (bottomY - y) - (rightY - y) * (bottomX - x);
    return area === 0 ? undefined : new Calibration(readings, area);
  }

  /** The column of a reading, which may be off the screen. */
  column(x: number, y: number): number {
    const at = this.readings;
    const across = (x - at[0]) * (at[5] - at[1]) - (y - at[1]) * (at[4] - at[0]);
    return Math.round(LEFT_X + ((RIGHT_X - LEFT_X) * across) / this.area) | 0;
  }

  /** The row of a reading, which may be off the screen. */
  row(x: number, y: number): number {
    const at = this.readings;
    const down = (y - at[1]) * (at[2] - at[0]) - (x - at[0]) * (at[3] - at[1]);
    return Math.round(TOP_Y + ((BOTTOM_Y - TOP_Y) * down) / this.area) | 0;
  }
}
