import type { Rectangle } from "./display";

/** Fixed-point positions and speeds count 256ths of a pixel: `value >> FIXED_SHIFT` is pixels. */
export const FIXED_SHIFT = 8;
export const FIXED_ONE = 1 << FIXED_SHIFT;

/** Keeps a value between two limits, both included. */
export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** Whether two rectangles overlap. Ones that only touch do not. */
export function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Wraps an index into 0 to `count - 1`, from either side. */
export function wrap(index: number, count: number): number {
  return (((index % count) + count) % count) | 0;
}

/** Divides to a whole number, towards zero. A bare `/` leaves a double, which is slow on XS ever after. */
export function divide(dividend: number, divisor: number): number {
  return (dividend / divisor) | 0;
}
