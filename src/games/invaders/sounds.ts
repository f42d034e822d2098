import { frozen, type Sound, type Tune, tune } from "rifle-range/engine";

export const SHOT = tune(1, "E7 C7 A6 F6 D6 B5");
export const SHIELD_HIT = tune(1, "D4 A3 F4 C3");
export const BOMB_SHOT = tune(1, "B7 - E7 - B7");
export const SAUCER_HIT = tune(2, "C7 G6 D7 A6 E7 B6 F#7 C#7 G7:4");
export const CANNON_HIT = tune(2, "A4 D4 G#4 C4 F4 A#3 D#4 G3 C#4 E3 A3 D3 F3:2 C3:2 D#3:2 A2:5");
export const LANDED = tune(7, "D5 G#4 C5 F#4 A#4 E4 G#4 D4:5");
export const WAVE_CLEARED = tune(5, "D5 A5 F#5 D6 - B5 C#6 D6:4");
export const EXTRA_LIFE = tune(3, "A6 E7 - A6 E7 - A6 C#7 E7 A7:3");

/** The higher the row, the higher its squeal. */
export const ALIEN_HITS: readonly Tune[] = frozen([
  tune(1, "A6 D6 C7 F5 G6 C5 E5 A4"),
  tune(1, "E6 A5 G6 C5 D6 G4 B4 E4"),
  tune(1, "E6 A5 G6 C5 D6 G4 B4 E4"),
  tune(1, "B5 E5 D6 G4 A5 D4 F#4 B3"),
  tune(1, "B5 E5 D6 G4 A5 D4 F#4 B3"),
]);

const SAUCER_WARBLE = tune(3, "E6 G6 A#6 G6");

/** Each footfall is a note, and then a rest that outlasts the slowest sweep. */
const FOOTFALLS: readonly Tune[] = frozen(["A3", "E3", "G3", "D#3"].map((note) => tune(6, `${note} -:20`)));

/** The last few aliens step faster than the ear can follow. */
const FASTEST_BEAT_TICKS = 8;

/** The music: a footfall for each sweep of the fleet, or the saucer's warble. As music, it never cuts off a hit. */
export class Drummer {
  private ticksSinceBeat = FASTEST_BEAT_TICKS;
  private isWarbling = false;
  private beats = 0;

  /** Plays on a game's sound. */
  constructor(private readonly sound: Sound) {}

  /** Follows one tick of the fighting. */
  step(isNewSweep: boolean, isSaucerFlying: boolean): void {
    if (isSaucerFlying !== this.isWarbling) {
      this.isWarbling = isSaucerFlying;
      this.sound.setMusic(isSaucerFlying ? SAUCER_WARBLE : undefined);
    }
    if (++this.ticksSinceBeat < FASTEST_BEAT_TICKS || !isNewSweep || isSaucerFlying) return;
    this.ticksSinceBeat = 0;
    this.sound.setMusic(FOOTFALLS[this.beats++ % FOOTFALLS.length]);
  }

  /** Falls silent, for a break. */
  stop(): void {
    this.isWarbling = false;
    this.sound.setMusic(undefined);
  }
}
