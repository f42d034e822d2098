import { tune } from "rifle-range/engine";

export const SHOT = tune(1, "A7 C7 E6 G5 C5 F4 C4");
export const DRY_CLICK = tune(1, "C4 - C4");
export const TARGET_AWAY = tune(2, "C5 E5 G5 -  G5");
export const VARMIT_HIT = tune(2, "E7 B6 G7 D6 A5 E5");
export const QUALIFIED = tune(5, "G5 C6 E6 G6:2 E6 G6:4");

/** The nearer the centre, the brighter the ring. */
export const RING_HITS = Object.freeze({
  white: tune(3, "G5:2"),
  red: tune(3, "G5 C6:2"),
  yellow: tune(3, "G5 C6 E6:2"),
  bullseye: tune(3, "G5 C6 E6 G6 C7 - G6 C7:4"),
});

/** An easy trot, with room between its phrases for the shots. */
export const TRAIL_TUNE = tune(
  11,
  `G4:3 B4 D5:2 B4:2 E5:3 D5 B4:2 -:2 A4:3 B4 A4:2 E4:2 G4:4 -:4 \
   G4:3 B4 D5:2 G5:2 E5:3 D5 E5:2 -:2 D5:3 B4 A4:2 F#4:2 G4:4 -:12`,
);
