import Digital from "pins/digital";
import Monitor from "pins/digital/monitor";
import type { Contact } from "./contact";
import type { PinWiring } from "./wiring";

/** A contact has stopped bouncing once it has made no edge for this long. */
export const QUIET_MS = 8;

/** `Monitor.Rising | Monitor.Falling`. The typings know neither those names nor their sum. */
const BOTH_EDGES = 3 as 1 | 2;

/**
 * A button on a pin of its own. It changes on the first edge, and then ignores the bounces.
 * The SDK counts edges in its interrupt handler, so a tap is seen even if it ended during a long frame.
 */
export class PinContact implements Contact {
  isDown: boolean;
  private isSettled = true;
  private readonly monitor: Monitor;
  private rises = 0;
  private falls = 0;
  private lastEdgeMs = 0;

  /** Starts watching the pin. */
  constructor({ pin, pullUp }: PinWiring) {
    this.monitor = new Monitor({ pin, mode: pullUp ? Digital.InputPullUp : Digital.Input, edge: BOTH_EDGES });
    // The SDK calls this on every edge, and faults if it is missing. It comes late or never, so polling does the work.
    this.monitor.onChanged = (): void => {};
    this.isDown = this.monitor.read() === 0;
  }

  /** Follows the first edge away from the settled state, or the level if that edge was missed. */
  poll(nowMs: number): boolean {
    const { monitor, isDown } = this;
    if (!this.isSettled && !this.settle(nowMs)) return false;
    const hasLeft = isDown ? monitor.rises !== this.rises : monitor.falls !== this.falls;
    if (!hasLeft && (monitor.read() === 0) === isDown) return false;
    this.isDown = !isDown;
    this.isSettled = false;
    this.noteEdges(nowMs);
    return true;
  }

  /** Waits out the bounces. Returns true once the pin has been quiet for long enough. */
  private settle(nowMs: number): boolean {
    if (this.monitor.rises !== this.rises || this.monitor.falls !== this.falls) this.noteEdges(nowMs);
    else this.isSettled = ((nowMs - this.lastEdgeMs) | 0) >= QUIET_MS;
    return this.isSettled;
  }

  /** Counts every edge so far as seen. */
  private noteEdges(nowMs: number): void {
    this.rises = this.monitor.rises;
    this.falls = this.monitor.falls;
    this.lastEdgeMs = nowMs;
  }
}
