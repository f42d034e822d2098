import { divide, formatSeconds, TICKS_PER_SECOND } from "rifle-range/engine";

/** The clock stops at 99:59.9, which is the most that its plate holds. */
export const MAX_TICKS = 100 * 60 * TICKS_PER_SECOND - 1;

/** What the clock reads some more ticks on. */
export function later(ticks: number, more: number): number {
  return Math.min(MAX_TICKS, ticks + more);
}

/** A time as a score: in tenths of a second. */
export function tenthsOf(ticks: number): number {
  return divide(10 * ticks, TICKS_PER_SECOND);
}

/** Writes a score as `m:ss.t`. */
export function formatTenths(tenths: number): string {
  return `${formatSeconds(divide(tenths, 10))}.${tenths % 10}`;
}
