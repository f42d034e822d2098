import { frozen } from "engine/frozen";

export const LINES_PER_LEVEL = 10;

/** What clearing no line, and one to four, scores on level 1. */
const LINE_POINTS: readonly number[] = frozen([0, 100, 300, 500, 800]);

/** Gravity on each level from 1, in rows a minute. The last crosses the whole well in one tick. */
const ROWS_PER_MINUTE: readonly number[] = frozen([
  60, 75, 95, 120, 150, 190, 240, 300, 380, 480, 600, 760, 960, 1200, 1600, 2400, 3600, 7200, 18_000, 72_000,
]);

/** How fast a piece falls on a level, in rows a minute. */
export function gravityOf(level: number): number {
  return ROWS_PER_MINUTE[(level < ROWS_PER_MINUTE.length ? level : ROWS_PER_MINUTE.length) - 1];
}

/** What some lines cleared at once score on a level. */
export function pointsFor(lines: number, level: number): number {
  return LINE_POINTS[lines] * level;
}
