import { frozen, tune } from "rifle-range/engine";

export const SIREN = tune(3, "E5 F5 G5 A5 B5 C6:4 B5 A5 G5 F5 E5:2 F5 G5 A5 B5 C6:4 B5 A5 G5 F5 E5");
export const SHOT = tune(1, "C4 G4 D5 A5 D6 F6");
export const NOT_READY = tune(1, "C4 - C4");
export const BURST = tune(1, "A4 D4 G4 C4 F4 A3 D4 G3");
export const SUPERBOMB = tune(2, "C4 G4 E4 B4 G4 D5 B4 F#5 D5 A5 F#5 C#6 A5 E6 C#6 G#6 B6:4");
export const CITY_HIT = tune(2, "F5 B3 D5 G#3 B4 F3 G#4 D3 F4 D3 - D3:2 - C3:4");

/** The Moon's lullaby, as the last lights go out. */
export const LIGHTS_OUT = tune(5, "F4 B3 F3 C3:3 -:3 A5:3 F5:2 G5 E5:3 C5:2 D5 E5:2 G4:2 F4:5");

/** One for the first bomb of a burst, one for the second, and so on: each climbs higher. */
export const BOMB_HITS = frozen([
  tune(2, "G4 C4 E6 A6:2"),
  tune(2, "G4 C4 E6 A6 C#7:3"),
  tune(2, "G4 C4 E6 A6 C#7 E7:4"),
  tune(2, "G4 C4 E6 A6 C#7 E7 - C#7 E7 A7:4"),
]);
