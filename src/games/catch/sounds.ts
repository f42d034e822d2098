import { frozen, tune } from "rifle-range/engine";

/** A polka, an octave or so under the effects so that they stand out. */
export const MUSIC = tune(
  9,
  `F4 A4 C5:2 A4 C5 D5:2 C5 A4 F4 A4 G4:2 C4:2 E4 G4 A#4:2 G4 A#4 C5:2 A#4 G4 E4 G4 A4:2 -:2 \
   F4 A4 C5:2 A4 C5 F5:2 E5 D5 C#5 D5 A#4:2 G4:2 A4 C5 A4 F4 G4 A#4 G4 E4 F4:2 C4:2 F4:2 -:2 \
   D5 - D5 C5 A#4:2 D5:2 C5 - C5 A#4 A4:2 C5:2 A#4 A4 G4 A4 A#4 C5 D5 E5 F5:2 C5:2 A4:2 -:2 \
   D5 - D5 E5 F5:2 D5:2 C5 - C5 D5 C5:2 A4:2 G4 A4 A#4 G4 E4 C4 D4 E4 F4:2 A4:2 F4:2 -:2`,
);

/** The ten catches of a level climb a scale, so the ear knows when the next level is near. */
export const CATCHES = frozen(
  ["F5", "G5", "A5", "A#5", "C6", "D6", "E6", "F6", "G6", "A6"].map((note) => tune(2, `C5 ${note}:2`)),
);

export const BONUS_CAUGHT = frozen({
  life: tune(3, "A6 C7 F7 - C7 F7:3"),
  wide: tune(2, "C6 D6 A#5 E6 A5 F6 G5 G6:3"),
  slow: tune(4, "F6 E6 D6:2 C6:2 A#5:3"),
});

export const START = tune(4, "C5 F5 A5 C6:2");
export const MISS = tune(2, "C7 F4 A6 D4 F6 B3 - A3:2 F3:2 D3:4");
export const BONUS_MISSED = tune(2, "G5 D5");
export const LEVEL_UP = tune(4, "F6 A6 C7 A6 C7 F7:4");
export const WIN = tune(6, "C6 C6 C6 F6:3 - E6 F6 G6 A6:3 F6 A6 C7:6");
export const LAST_MISS = tune(2, "C7 F4 A6 D4 -:3 A4:6 G#4:6 G4:6 F#4:14");
