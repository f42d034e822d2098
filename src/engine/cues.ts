import { tune } from "./sound";

/** The sounds of menus and cursors, alike in every game. */
export const Cue = Object.freeze({
  move: tune(2, "E6"),
  choose: tune(3, "G5 D6"),
  back: tune(3, "D6 G5"),
  refuse: tune(4, "D4 - D4"),
});

// OLD-BEGIN
export const MOVE_CUE = Cue.move;
export const CHOOSE_CUE = Cue.choose;
export const BACK_CUE = Cue.back;
export const REFUSE_CUE = Cue.refuse;
// OLD-END
