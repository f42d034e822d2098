import { tune } from "engine/sound";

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
