import { frozen, tune } from "rifle-range/engine";

/** The click of a stone: Black's is lower than White's. */
export const PLACED = frozen([tune(1, "A6 D5 A4"), tune(1, "D7 A5 D5")]);
export const CAPTURED = tune(3, "D5 G5 A5 D6 - D6 G6:2");
export const STONES_LOST = tune(4, "A5 G5 D5 - A4:2");
export const ATARI = tune(3, "A6 - - E6 - E6");
export const PASSED = tune(6, "G5 D5:2");
export const UNDONE = tune(2, "D6 A5 G5 D5");
export const COUNT_BEGINS = tune(7, "D5 E5 G5 A5 D6:3");
export const MARKED = tune(2, "G6 D6 G5");
