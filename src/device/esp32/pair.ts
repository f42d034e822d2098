/** How long half of a pair waits for its partner. */
export const PARTNER_WAIT_MS = 50;

/** Where presses go, by index in `SWITCH_NAMES`. */
export type Report = (index: number, isDown: boolean) => void;

/** Two switches that do more together than apart. */
export interface Combination {
  readonly first: number;
  readonly second: number;
  /** Takes a press or a release of either. */
  set(half: number, isDown: boolean, nowMs: number): void;
  /** Reports whatever the passing of time decides. */
  poll(nowMs: number): void;
}

/** Makes two buttons pressed together into a third, which then never counts as the two as well. */
export class Pair implements Combination {
  /** The half that is down and waiting for its partner. */
  private waiting: number | undefined = undefined;
  private waitingSinceMs = 0;
  /** One bit for each half that is down as part of the pair, and one for each that is down as itself. */
  private joined = 0;
  private alone = 0;

  /** Joins `first` and `second` as `both`. */
  constructor(
    readonly first: number,
    readonly second: number,
    readonly both: number,
    private readonly report: Report,
  ) {}

  set(half: number, isDown: boolean, nowMs: number): void {
    if (isDown) this.press(half, nowMs);
    else this.release(half);
  }

  /** Lets a half count as itself once it has waited long enough. */
  poll(nowMs: number): void {
    if (this.waiting !== undefined && ((nowMs - this.waitingSinceMs) | 0) >= PARTNER_WAIT_MS) {
      this.pressAlone(this.waiting);
    }
  }

  /** Completes the pair, or starts to wait. */
  private press(half: number, nowMs: number): void {
    if (this.waiting !== undefined || this.joined !== 0) {
      this.waiting = undefined;
      this.joined = (1 << this.first) | (1 << this.second);
      this.report(this.both, true);
    } else if (this.alone !== 0) this.pressAlone(half);
    else {
      this.waiting = half;
      this.waitingSinceMs = nowMs;
    }
  }

  /** Ends whatever a half was part of. A tap shorter than the wait still counts. */
  private release(half: number): void {
    const bit = 1 << half;
    if (this.waiting === half) this.pressAlone(half);
    if (this.alone & bit) this.report(half, false);
    else if (this.joined & bit && this.joined !== bit) this.report(this.both, false);
    this.alone &= ~bit;
    this.joined &= ~bit;
  }

  /** Reports a half as itself. */
  private pressAlone(half: number): void {
    this.waiting = undefined;
    this.alone |= 1 << half;
    this.report(half, true);
  }
}
