import { FIXED_SHIFT, frozen } from "rifle-range/engine";
import { CATCH_Y, START_Y } from "./layout";

/** Every item leaves the cloud at this speed, in 256ths of a pixel a tick. */
export const START_SPEED = 96;

/** How hard one level is. */
export interface Level {
  /** The speed that an item gains on each tick, in 256ths of a pixel a tick. */
  readonly gravity: number;
  /** How long an item takes from the cloud to the top of the basket. */
  readonly fallTicks: number;
  /** The average time from one item to the next. */
  readonly gapTicks: number;
}

/** The gap at each level. The game is won in the eighth, and the rest are for those who go on. */
const GAP_TICKS = Object.freeze([88, 72, 60, 51, 45, 40, 36, 33, 30, 28, 26, 24, 23, 22, 21, 20]);

const FIRST_GRAVITY = 2;

/** How many ticks an item takes to reach the basket under some gravity. */
function ticksToFall(gravity: number): number {
  let ticks = 0;
  for (let y = START_Y << FIXED_SHIFT; y < CATCH_Y << FIXED_SHIFT; y += START_SPEED + gravity * ticks) ticks++;
  return ticks;
}

export const LEVELS: readonly Level[] = frozen(
  GAP_TICKS.map((gapTicks, index) => {
    const gravity = FIRST_GRAVITY + index;
    return { gravity, fallTicks: ticksToFall(gravity), gapTicks };
  }),
);

/** How hard a level is, counting from 1. Past the end of the table it gets no harder. */
export function levelOf(number: number): Level {
  return LEVELS[(number < LEVELS.length ? number : LEVELS.length) - 1];
}
