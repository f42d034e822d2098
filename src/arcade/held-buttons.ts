import type { ButtonName } from "engine/input";
import type { Source } from "engine/origin";

/** Told when a button goes down or comes up. */
export type ButtonReport = (button: ButtonName, isDown: boolean, source: Source | undefined) => void;

/** Knows what is holding each button down: keys, fingers and gamepads. A button is down while anything holds it. */
export class HeldButtons {
  private readonly holds: Record<string, ButtonName> = {};

  /** Reports each change. */
  constructor(private readonly report: ButtonReport) {}

  /** Makes a holder hold a button, or with none let go. What it means may have changed since it was pressed. */
  set(holder: string, button: ButtonName | undefined, source?: Source): void {
    const old: ButtonName | undefined = this.holds[holder];
    if (old === button) return;
    delete this.holds[holder];
    if (old !== undefined && !this.isHeld(old)) this.report(old, false, undefined);
    if (button === undefined) return;
    if (!this.isHeld(button)) this.report(button, true, source);
    this.holds[holder] = button;
  }

  /** Presses a button and lets go at once. */
  tap(button: ButtonName, source?: Source): void {
    this.set("tap", button, source);
    this.set("tap", undefined);
  }

  /** Lets go of everything, because a window that has lost the focus hears of no release. */
  releaseAll(): void {
    for (const holder of Object.keys(this.holds)) this.set(holder, undefined);
  }

  /** Whether anything is holding a button. */
  private isHeld(button: ButtonName): boolean {
    return Object.values(this.holds).includes(button);
  }
}
