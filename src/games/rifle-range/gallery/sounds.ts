import { tune } from "rifle-range/engine";

export const QUACK = tune(2, "A5 G#5 - A5 F5 D5");
export const PEEP = tune(2, "E7 G7 - E7 G7 C8:2");
export const CLANG = tune(1, "B6 F6 B6 F6 B6:3 F6 B6:4");
export const SHATTER = tune(1, "B7 F7 A7 D7 G7 - C8 E7 - A7 - F7");
export const DONG = tune(3, "E7 E6:4 E7 E6:3 - E6:2");
export const SQUEAK = tune(2, "C6 G6 C7 G6 E6 C6");
export const SQUAWK = tune(3, "F6 B5 - F6 B5 - G6:2 F5 C5 F4:2");
export const RICOCHET = tune(1, "G7 F7 D7 B6 G6 E6 C6 A5");
export const THUD = tune(2, "E4 C4 A3");
export const OINK = tune(2, "D4 F4 A4 - D4 G4 C5 G4 D4");
export const CHIME = tune(2, "E6 B6 E7 B7:3");
export const BOOM = tune(1, "C6 C4 A4 F3 F4 D3 D4:2 C3:2 A3:2 C3:3 F3:3 C3:4");
export const COINS = tune(2, "B6 E7 B6 E7 G#7 B7:2");
export const POP = tune(1, "C5 C7 G7 C6");
export const THEFT = tune(3, "E6 D#6 E6 C6 A5 - A4:2");
export const GOAL_MET = tune(3, "C6 E6 G6 C7:2 G6 C7:4");
export const SLOWING = tune(4, "C7 A6 F6 D6:2 A5:2 F5:3 D5:4");
export const HURRY = tune(2, "A6:2");
export const STAR = tune(2, "G6 D7 G7:4");
export const LAUGH = tune(5, "-:4 G4 E4 - G4 E4 - G4 E4 - F4 D#4 D4 C4:4");
export const WHISTLE = tune(3, "G6 A6 G6 A6 G6:4");

/** The letters climb a scale, and the last rounds it off. */
export const LETTER_NOTES = Object.freeze([
  tune(3, "C6:3"),
  tune(3, "D6:3"),
  tune(3, "E6:3"),
  tune(3, "G6:3"),
  tune(3, "C7 G6 E6 G6 C7 E7:3"),
]);

/** A steam organ's waltz. */
export const FAIR_TUNE = tune(
  9,
  `E5:2 G5 F#5 G5:2 C5:2 E5:2 G5:2 A5:2 G5 F5 E5:2 D5:4 -:2 D5:2 F5 E5 F5:2 B4:2 D5:2 F5:2 G5:2 A5 G5 F5:2 E5:4 -:2 \
   E5:2 G5 F#5 G5:2 C6:2 B5:2 A#5:2 A5:2 F5 G5 A5:2 D5:4 D#5:2 E5:2 G5:2 C6:2 B5:2 G5 F5 D5:2 C5:2 G4:2 E4:2 C5:4 -:2`,
);

/** A gallop. */
export const GULCH_TUNE = tune(
  7,
  `A4:2 A4 A4 E5:4 D5:2 E5 D5 C5:2 A4:2 G4:2 G4 G4 D5:4 C5:2 D5 C5 B4:2 G4:2 \
   A4:2 A4 A4 E5:4 G5:2 E5 G5 A5:4 G5:2 E5 D5 C5:2 B4:2 A4:4 -:4 \
   F5:6 E5 F5 A5:4 F5:4 E5:6 D5 E5 G5:4 E5:4 D5:2 D5 D5 F5:2 D5:2 C5:2 C5 C5 E5:2 C5:2 B4:2 E4 E4 G#4:2 B4:2 E5:4 -:4`,
);

/** On tiptoe. */
export const MINE_TUNE = tune(
  8,
  `D4 - A4 - F4 - A4 G#4 A4 - D5 - C#5 - A4 - D4 - A4 - F4 - A4 A#4 G4:2 E4:2 A4:2 -:2 \
   G4 - D5 - A#4 - D5 C#5 D5 - F5 - E5 - D5 - F5 E5 D5 - E5 D5 C#5 - D5:2 A4:2 D4:2 -:2`,
);

/** A circus march. */
export const MIDNIGHT_TUNE = tune(
  6,
  `F5:2 - F5 A5:2 F5:2 C6:3 B5 C6:2 A5:2 A#5:2 A5 G5 F#5:2 G5:2 E5:4 C5:4 \
   G5:2 - G5 A#5:2 G5:2 D6:3 C#6 D6:2 A#5:2 C6:2 A#5 A5 G#5:2 A5:2 F5:4 -:4 \
   D5:2 F5:2 A#5:2 D6:2 C6:3 A5 F5:4 G5 G#5 A5 A#5 B5:2 G5:2 C6:2 C5 C5 C5:2 -:2 \
   A5:2 - A5 C6:2 A5:2 D6:3 C6 A#5:2 G5:2 A5:2 F5:2 G5:2 E5:2 F5:4 -:4`,
);

/** For the champion. */
export const VICTORY_TUNE = tune(
  7,
  `G5 G5 G5 C6:6 E6:3 D6:2 C6 D6:3 G5:6 A5 B5 C6 F6:3 E6:3 D6:2 C6 B5:2 C6 D6:6 \
   G5 G5 G5 E6:6 G6:3 F6:2 E6 F6:3 A5:6 D6 E6 F6 E6:3 C6:3 D6:2 G5 B5:3 C6:9 -:6`,
);
