/** Notes, as pairs of hertz (0 is a rest) and ticks. Make one with `tune`. */
export type Tune = readonly number[];

/** Volumes run from 1 up to this. */
export const LOUDEST = 5;

/** Something that can hold one square-wave tone. */
export interface Speaker {
  /** Holds a tone, or falls silent at 0 Hz. */
  tone(hertz: number): void;
  /** Sets how loud the tones are, from 1 to `LOUDEST`. */
  setVolume(volume: number): void;
}

/** What a game may do with sound. */
export interface Sound {
  /** Plays an effect once. It cuts off the effect before it, and interrupts the music. */
  play(effect: Tune): void;
  /** Plays a tune over and over, or stops the music. */
  setMusic(music: Tune | undefined): void;
}

const SEMITONES = "C D EF G A B";

/** The octave from C8 up, in hertz. Lower octaves halve these, so that every host gets the same integers. */
const TOP_OCTAVE_HERTZ: readonly number[] = Object.freeze([
  4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902,
]);

/** The pitch of a note name such as `C5`, `F#4` or `Bb3`, or 0 for the rest `-`. */
function hertzOf(name: string): number {
  if (name === "-") return 0;
  const accidental = name[1] === "#" ? 1 : name[1] === "b" ? -1 : 0;
  const letter = SEMITONES.indexOf(name[0]);
  // Counting from C0 carries Cb and B# into the octave next door.
  const pitch = 12 * Number(name.slice(accidental === 0 ? 1 : 2)) + letter + accidental;
  const semitone = pitch % 12;
  const octave = (pitch - semitone) / 12;
  if (letter < 0 || name.length !== (accidental === 0 ? 2 : 3) || !(octave >= 2 && octave <= 8)) {
    throw new Error(`"${name}" is not a note from C2 to B8, such as C5, F#4 or Bb3`);
  }
  return (((TOP_OCTAVE_HERTZ[semitone] * 2) >> (8 - octave)) + 1) >> 1;
}

/**
 * Reads notes such as `"C5 E5:2 - G#5 Bb5:4"`: a name or `-` for a rest, then how many beats (one by default).
 * Call it at the top of a module, so that the result is built into flash.
 */
export function tune(ticksPerBeat: number, notes: string): Tune {
  const pairs: number[] = [];
  for (const note of notes.split("\n").join(" ").split(" ")) {
    if (note === "") continue;
    const [name, beats = "1"] = note.split(":");
    const ticks = (Number(beats) * ticksPerBeat) | 0;
    if (!(ticks > 0)) throw new Error(`"${note}" has no length`);
    pairs.push(hertzOf(name), ticks);
  }
  return Object.freeze(pairs);
}
