import { type Sound, tune } from "rifle-range/engine";

/** The sound of each kind of news. An attack's first 20 ticks match its wind-up on the screen. */
export const NEWS_SOUNDS = Object.freeze({
  hidden: tune(2, "C3 -:3 C3"),
  step: tune(2, "G3 -:3 C4 -:3 G3"),
  look: tune(3, "E5 G5 A#5:2"),
  pet: tune(2, "A5 C6 E6:2 D6 C6 A5:2"),
  take: tune(3, "C6 G6 C7:2"),
  hit: tune(2, "E4 -:2 F4 -:2 F#4 -:3 C7 G6 C6 G5 C5 G4 C4 G3 C3:3"),
  foiled: tune(2, "E4 -:2 F4 -:2 F#4 -:3 B6:3 F6:3 B6:3 F6:5"),
});

/** Takes the speaker's place in a private turn, which the other humans would overhear. */
export const SILENCE: Sound = Object.freeze({ play() {}, setMusic() {} });

export const YOUR_TURN = tune(3, "A5 - E6:2");
