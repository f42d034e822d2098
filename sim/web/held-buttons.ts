import type { ButtonName } from "engine/input";
import type { ReplayEvent } from "sim/soft/replay";

/** Takes an event. It carries tick 0, and the console stamps it. */
export type Send = (event: ReplayEvent) => void;

/** Knows what is holding each button down: keys, fingers and gamepads. A button is down while anything holds it. */
export class HeldButtons {
  private readonly holds = new Map<string, ButtonName>();

  /** Reports changes as events. */
  constructor(readonly send: Send) {}

  /** Makes a holder hold a button, or with none let go. What it means may have changed since it was pressed. */
  set(holder: string, button: ButtonName | undefined): void {
    const old = this.holds.get(holder);
    if (old === button) return;
    this.holds.delete(holder);
    if (old !== undefined) this.report(old, false);
    if (button === undefined) return;
    this.report(button, true);
    this.holds.set(holder, button);
  }

  /** Presses a button and lets go at once. */
  tap(button: ButtonName): void {
    this.set("tap", button);
    this.set("tap", undefined);
  }

  /** Lets go of everything, because a window that has lost the focus hears of no release. */
  releaseAll(): void {
    for (const holder of this.holds.keys()) this.set(holder, undefined);
  }

  /** Sends a change and lights the drawn button, unless something else is holding it. */
  private report(button: ButtonName, isDown: boolean): void {
    if ([...this.holds.values()].includes(button)) return;
    document.getElementById(button)?.classList.toggle("down", isDown);
    this.send([0, button, isDown ? "down" : "up"]);
  }
}
