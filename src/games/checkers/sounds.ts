import { frozen, type Tune, tune } from "rifle-range/engine";

export const LIFT = tune(1, "G4 C5");
export const CLACK = tune(1, "A5 D4 A3");
export const DECIDED = tune(3, "E5 - A5");
export const CROWNED = tune(4, "D5 F#5 A5 D6:2 A5 D6:3");
export const UNDONE = tune(2, "A5 F5 D5 A4");
export const GAME_ENDS = tune(6, "A4 D5 - D5:3");

/** Each capture of one move rings higher than the last. */
export const CAPTURES: readonly Tune[] = frozen([
  tune(2, "D4 D5 A5:2"),
  tune(2, "F#4 F#5 C#6:2"),
  tune(2, "A4 A5 E6:2"),
  tune(2, "D5 D6 A6:2"),
]);
