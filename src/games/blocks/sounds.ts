import { frozen, tune } from "rifle-range/engine";

export const SHIFT = tune(1, "A5");
export const TURN = tune(1, "D6 A6");
export const SET_DOWN = tune(1, "A4 F4 D4");
export const SLAM = tune(1, "A5 D5 A4 F4 D4:2 A3:2");
export const SHIP_HORN = tune(5, "D4:3 - D4:2 A4:6");
export const OVERFLOW = tune(6, "A5 G#5 G5 F#5 F5:2 D5:2 A4:2 D4:3");

/** One to four lines: the more, the longer the run. */
export const CLEARS = frozen([
  tune(3, "D6 F6 A6:2"),
  tune(3, "D6 F6 A6 D7:3"),
  tune(3, "A5 D6 F6 A6 D7 F7:2"),
  tune(2, "D6 F#6 A6 D7 A6 D7 F#7 A7:3"),
]);

/** A jig for loading ships, in D Dorian. */
const JIG =
  "D5:2 F5 A5:2 A5 G5 A5 B5 A5:3 C6:2 A5 G5:2 E5 F5 E5 D5 E5:2 C5 " +
  "D5:2 F5 A5:2 A5 G5 A5 B5 C6:2 D6 A5 F5 D5 G5 E5 C5 D5:3 D5:2 - " +
  "D6:2 D6 C6 A5 C6 B5:2 G5 A5:3 F5 G5 A5 C6:2 A5 G5 F5 G5 E5:3 " +
  "D6:2 E6 F6 E6 D6 C6:2 A5 B5:2 G5 A5 C6 A5 G5 F5 E5 D5:3 -:3";

export const MUSIC = tune(11, JIG);
export const HURRIED_MUSIC = tune(7, JIG);
