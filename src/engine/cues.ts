import { tune } from "./sound";

/** The sounds of menus and cursors, alike in every game. */
export const Cue = Object.freeze({
  move: tune(2, "E6"),
  choose: tune(3, "G5 D6"),
  back: tune(3, "D6 G5"),
  refuse: tune(4, "D4 - D4"),
});
