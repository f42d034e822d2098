import { frozen, type Tune, tune } from "rifle-range/engine";

export const SERVE = tune(2, "G4 D5");
export const PADDLE_HIT = tune(4, "D5");
export const BOUNCE = tune(2, "G4");
export const CLANG = tune(1, "C#7 G7 C#7 - G7");
export const CRACK = tune(1, "E4 - A#4 D4");
export const SPEED_UP = tune(2, "D5 G5 B5 D6 G6");
export const SHRINK = tune(2, "G6 D6 A#5 G5 D5 A#4");
export const NEW_WALL = tune(2, "G4 - A4 - B4 - D5 - G5:2");
export const DROPPED = tune(4, "D4 C#4 C4 B3 - G3:4");
export const CLEARED = tune(5, "G5 B5 D6 G6:2 - E6 F#6 G6:2 D6 G6:4");

const CRUMBLE = tune(1, "A#4 E5 G4 C#5 E4");
const BLAST = tune(1, "C6 F#4 A5 D4 E5 A#3 B4 G3 F4 E3 C4 C3:3");

/** The sound of breaking each kind of brick. The more a plain one is worth, the higher it rings. */
export const BREAKS: readonly Tune[] = frozen([
  tune(4, "G5"),
  tune(4, "B5"),
  tune(4, "D6"),
  tune(4, "G6"),
  CRUMBLE,
  CRUMBLE,
  BLAST,
  BLAST,
]);
