import { TICKS_PER_SECOND } from "engine/clock";

export const SAMPLES_PER_MS = 48;
export const SAMPLE_RATE = SAMPLES_PER_MS * 1000;

/** Every note lasts at least this long, even if it came late or in the same frame as the next. */
const TICK_MS = (1000 / TICKS_PER_SECOND) | 0;

/** The SDK asks for 31 ms of sound at a time, so the wave runs a little more than that behind the game. */
const LAG_MS = 40;

/** A wave that is this far from where it should be has stalled or drifted, and jumps there. */
const SLACK_MS = 80;

/** A note that is later than this is no longer worth playing. */
const STALE_MS = 500;

/** More changes than can come before the first is stale. It is a power of two. */
const CAPACITY = 32;

/**
 * Turns changes of pitch into samples. A buffer lasts longer than the shortest notes, so each change is kept with its
 * time and played at its own place in the buffer.
 */
export class SquareWave {
  amplitude = 0;
  private readonly changeMs = new Int32Array(CAPACITY);
  private readonly changeHertz = new Uint16Array(CAPACITY);
  /** How many changes have been noted, and how many of those have been reached. */
  private noted = 0;
  private reached = 0;
  /** The time of the next sample: whole milliseconds, and samples since then. */
  private playedMs = 0;
  private samplesIntoMs = 0;
  private hertz = 0;
  /** How much longer this pitch must be held. */
  private holdMs = 0;
  /** How far through a cycle the wave is, out of `SAMPLE_RATE`. */
  private phase = 0;

  /** Notes a change of pitch, where 0 is silence. If nothing is taking samples, the oldest change is forgotten. */
  change(hertz: number, nowMs: number): void {
    if (this.noted - this.reached === CAPACITY) this.reached++;
    const place = this.noted++ & (CAPACITY - 1);
    this.changeMs[place] = nowMs;
    this.changeHertz[place] = hertz;
  }

  /** Keeps the wave in step with the clock. Call it before the samples of each buffer. */
  follow(nowMs: number): void {
    const wantedMs = (nowMs - LAG_MS) | 0;
    if (Math.abs((this.playedMs - wantedMs) | 0) > SLACK_MS) this.playedMs = wantedMs;
  }

  /** Writes the next samples. */
  fill(samples: Int16Array, count: number): void {
    for (let at = 0; at < count; at++) {
      if (this.samplesIntoMs++ === 0) this.reachChanges();
      if (this.samplesIntoMs === SAMPLES_PER_MS) {
        this.samplesIntoMs = 0;
        this.playedMs = (this.playedMs + 1) | 0;
      }
      this.phase = (this.phase + this.hertz) % SAMPLE_RATE;
      samples[at] = this.hertz === 0 ? 0 : this.phase < SAMPLE_RATE >> 1 ? this.amplitude : -this.amplitude;
    }
  }

  /** Once a millisecond, takes up the next change if its time has come, and passes over any that are stale. */
  private reachChanges(): void {
    if (this.holdMs > 0) this.holdMs--;
    for (; this.holdMs === 0 && this.reached < this.noted; this.reached++) {
      const place = this.reached & (CAPACITY - 1);
      const lateMs = (this.playedMs - this.changeMs[place]) | 0;
      if (lateMs < 0) return;
      this.hertz = this.changeHertz[place];
      if (lateMs < STALE_MS) this.holdMs = TICK_MS;
    }
  }
}
