import { tune } from "./sound";

/** The sounds of menus and cursors, alike in every game. */
export const MOVE_CUE = tune(2, "E6");
export const CHOOSE_CUE = tune(3, "G5 D6");
export const BACK_CUE = tune(3, "D6 G5");
export const REFUSE_CUE = tune(4, "D4 - D4");
