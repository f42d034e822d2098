import { tune } from "rifle-range/engine";

export const DIG = tune(1, "G4 D5 - G5:2");
export const SWEEP = tune(1, "G4 D5 G5 - D5 G5 B5:2");
/** A clearing that opens by itself. */
export const RIPPLE = tune(2, "G4 B4 D5 G5 A5 B5 D6 E6 G6:2");
export const PLANT_FLAG = tune(2, "A5 - E6 A6:2");
export const LIFT_FLAG = tune(2, "A6 E6 A5");
export const BLAST = tune(2, "B6 C4 F5 A3 D5 F3 G#4 D3 E4 B2 A#3 G2 F3 E2:2 C3 D2:3 G2 C2:6");
export const ALL_CLEAR = tune(4, "D5 G5 B5 A5 D6 F#6 E6 A6 F#6 G6:4");
