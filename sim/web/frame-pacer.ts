import { MAX_TICKS_PER_FRAME, TICKS_PER_SECOND } from "engine/clock";

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** A display whose rate is within this share of a multiple of 60 Hz counts as that multiple, as 59.94 Hz does. */
const TOLERANCE = 0.02;

/** How much each frame moves the estimate of the display's rate. */
const SMOOTHING = 0.03;

/**
 * Says how many ticks each frame of the display runs. Going by the clock alone, a frame of a 60 Hz display that came
 * a hair early would run none and the next would run two. So such a display's frames are counted, and not timed.
 */
export class FramePacer {
  private lastMs: number | undefined = undefined;
  private frameMs = TICK_MS;
  /** The part of a tick that is due. It starts in the middle, as far as can be from running one more or fewer. */
  private credit = 0.51;

  /** The ticks for the frame that begins at a time. */
  ticksDue(nowMs: number): number {
    const elapsedMs = Math.min(nowMs - (this.lastMs ?? nowMs), MAX_TICKS_PER_FRAME * TICK_MS);
    this.lastMs = nowMs;
    if (elapsedMs <= 0) return 0;
    this.frameMs += (elapsedMs - this.frameMs) * SMOOTHING;
    const rate = TICK_MS / this.frameMs;
    const framesPerTick = Math.round(rate);
    const isInStep = Math.abs(rate / framesPerTick - 1) <= TOLERANCE;
    const ticks = elapsedMs / TICK_MS;
    this.credit += isInStep ? Math.round(ticks * framesPerTick) / framesPerTick : ticks;
    const due = Math.floor(this.credit);
    this.credit = isInStep && framesPerTick === 1 ? 0.51 : this.credit - due;
    return due;
  }
}
