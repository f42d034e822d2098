import { tune } from "engine/sound";

/** The arcade's own tunes. */
export const INTRO_SHOT = tune(1, "B7 F7 B6 F6 B5 F5 B4 F4 B3 F3");
export const INTRO_TUNE = tune(5, "D5 G5 B5 D6:2 B5 D6:2 E6 D6 B5 G6:5");
export const WIN_TUNE = tune(5, "C5 E5 G5 C6:2 A5 B5 D6 C6:4");
export const LOSE_TUNE = tune(8, "A4 F4 G4 E4 F4 D4:3");
export const HIGH_SCORE_TUNE = tune(4, "G5 B5 D6 G6 - E6 G6 - A6:2 G6 A6 B6:5");
