import { divide } from "./maths";

/** Rules are stepped this often. All durations in games are counted in these ticks. */
export const TICKS_PER_SECOND = 60;

/** The most ticks that one frame makes up. Time beyond that is dropped, so a slow frame cannot spiral. */
export const MAX_TICKS_PER_FRAME = 4;

const MS_PER_SECOND = 1000;

/** Turns a millisecond counter into whole ticks, and carries the remainder. */
export class Clock {
  /** Time not yet spent, in thousandths of a tick. */
  private credit = 0;

  /** Starts counting from a reading of the counter. */
  constructor(private lastMs: number) {}

  /** How many ticks to run now. */
  ticksDue(nowMs: number): number {
    // A 32-bit difference stays right when the device's counter wraps.
    const elapsedMs = (nowMs - this.lastMs) | 0;
    this.lastMs = nowMs;
    if (elapsedMs <= 0) return 0;
    let credit = this.credit + (elapsedMs < MS_PER_SECOND ? elapsedMs : MS_PER_SECOND) * TICKS_PER_SECOND;
    let ticks = 0;
    while (credit >= MS_PER_SECOND && ticks < MAX_TICKS_PER_FRAME) {
      credit -= MS_PER_SECOND;
      ticks++;
    }
    this.credit = credit % MS_PER_SECOND;
    return ticks;
  }

  /** How long from now until a tick is due. A host that sleeps just this long gets evenly spaced frames. */
  msToNextTick(nowMs: number): number {
    const fromLastMs = divide(MS_PER_SECOND - this.credit + TICKS_PER_SECOND - 1, TICKS_PER_SECOND);
    const waitMs = fromLastMs - ((nowMs - this.lastMs) | 0);
    return waitMs > 0 ? waitMs : 0;
  }
}
