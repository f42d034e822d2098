import { GO, LEFT, RIGHT, SHOOT } from "device/switches";
import { type Combination, Pair, type Report } from "./pair";

/** Both buttons held for this long are GO, and no longer SHOOT. */
export const LONG_PRESS_MS = 350;

/** What the pair calls its two halves together. It is no switch's index. */
const BOTH = -1;

/** Makes two switches into all four buttons: LEFT and RIGHT apart, and together SHOOT or, if held, GO. */
export class TwoButtons implements Combination {
  private readonly pair: Pair;
  private together: "up" | "undecided" | "go" = "up";
  private togetherSinceMs = 0;
  private nowMs = 0;

  /** Takes the switches in their order from left to right. */
  constructor(
    readonly first: number,
    readonly second: number,
    private readonly report: Report,
  ) {
    this.pair = new Pair(first, second, BOTH, (index, isDown) => {
      if (index === BOTH) this.setTogether(isDown);
      else report(index === first ? LEFT : RIGHT, isDown);
    });
  }

  set(half: number, isDown: boolean, nowMs: number): void {
    this.nowMs = nowMs;
    this.pair.set(half, isDown, nowMs);
  }

  poll(nowMs: number): void {
    this.pair.poll(nowMs);
    if (this.together !== "undecided" || ((nowMs - this.togetherSinceMs) | 0) < LONG_PRESS_MS) return;
    this.together = "go";
    this.report(GO, true);
  }

  /** Follows a press of both. Only its release shows that it was a short one. */
  private setTogether(isDown: boolean): void {
    if (isDown) this.togetherSinceMs = this.nowMs;
    else if (this.together === "go") this.report(GO, false);
    else {
      this.report(SHOOT, true);
      this.report(SHOOT, false);
    }
    this.together = isDown ? "undecided" : "up";
  }
}
