import type { Sound, Speaker, Tune } from "./sound";

/** Plays effects and music on one voice. An effect takes the voice, while the music keeps its place. */
export class Mixer implements Sound {
  private effect: Tune | null = null;
  private music: Tune | null = null;
  effectsOn = true;
  musicOn = true;
  private effectIndex = 0;
  private effectTicksLeft = 0;
  private musicIndex = 0;
  private musicTicksLeft = 0;
  /** The pitch that is sounding, or 0. */
  hertz = 0;

  /** Plays on a speaker. With none, everything works in silence. */
  constructor(private readonly speaker: Speaker | undefined) {}

  /** Plays an effect once, from the next step. */
  play(effect: Tune): void {
    if (!this.effectsOn) return;
    this.effect = effect;
    this.effectIndex = 0;
    this.effectTicksLeft = effect[1];
  }

  /** Plays a tune over and over, or stops the music. The tune already playing goes on undisturbed. */
  setMusic(music: Tune | undefined): void {
    if ((music ?? null) === this.music) return;
    this.music = music ?? null;
    this.musicIndex = 0;
    this.musicTicksLeft = music === undefined ? 0 : music[1];
  }

  /** Stops everything at once. */
  silence(): void {
    this.effect = this.music = null;
    this.step();
  }

  /** Moves on one tick, and retunes the speaker only when the pitch changes. */
  step(): void {
    const effect = this.effect;
    const music = this.music;
    let hertz = 0;
    if (music) {
      // The last tick of each note is silent, or two equal notes would sound as one.
      if (--this.musicTicksLeft === 0) {
        this.musicIndex = (this.musicIndex + 2) % music.length;
        this.musicTicksLeft = music[this.musicIndex + 1];
      } else if (this.musicOn) hertz = music[this.musicIndex];
    }
    if (effect) {
      hertz = effect[this.effectIndex];
      if (--this.effectTicksLeft === 0) {
        this.effectIndex += 2;
        if (this.effectIndex < effect.length) this.effectTicksLeft = effect[this.effectIndex + 1];
        else this.effect = null;
      }
    }
    if (hertz === this.hertz) return;
    this.hertz = hertz;
    this.speaker?.tone(hertz);
  }
}
