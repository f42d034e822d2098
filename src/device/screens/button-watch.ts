import { TICKS_PER_SECOND } from "engine/clock";

/** A button that is still ignored after this long is stuck, and not just held to open the check. */
export const STUCK_TICKS = 3 * TICKS_PER_SECOND;

/** Holding a working button for this long leaves the check, so no one button is needed to get out. */
export const LEAVE_TICKS = 2 * TICKS_PER_SECOND;

/** The board check's view of the buttons. */
export class ButtonWatch {
  wantsToLeave = false;
  /** One bit for each button that is down. */
  private down = 0;
  private ignored = 0;
  private age = 0;
  private ticksSincePress = 0;

  /** Notes a press or a release. */
  set(index: number, isDown: boolean): void {
    this.down = isDown ? this.down | (1 << index) : this.down & ~(1 << index);
    this.ticksSincePress = 0;
  }

  /** Moves on some ticks, given the bits of the buttons that the board ignores. */
  step(ticks: number, ignored: number): void {
    this.ignored = ignored;
    this.age += ticks;
    this.ticksSincePress += ticks;
    if (this.down !== 0 && this.ticksSincePress >= LEAVE_TICKS) this.wantsToLeave = true;
  }

  /** What to show for a button. */
  stateOf(index: number): "up" | "down" | "stuck" {
    if ((this.ignored >> index) & 1) return this.age >= STUCK_TICKS ? "stuck" : "down";
    return (this.down >> index) & 1 ? "down" : "up";
  }
}
