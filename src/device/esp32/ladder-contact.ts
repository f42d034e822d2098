import Analog from "embedded:io/analog";
import type { Contact } from "./contact";
import type { LadderWiring } from "./wiring";

/** A reading counts once it has lasted this long, because the voltage passes through other ranges on its way. */
export const STEADY_MS = 4;

/** Opens a ladder's pin. Ranges are in raw counts, which the SDK's calibration would rescale. */
export function openLadder(pin: number): Analog {
  const options = { pin, esp32: { calibrated: false } };
  return new Analog(options);
}

/** A button on a resistor ladder. A ladder has no interrupt, so a tap inside a long frame is missed. */
export class LadderContact implements Contact {
  isDown: boolean;
  /** When the reading began to differ from `isDown`. */
  private differsSinceMs: number | undefined = undefined;

  /** Watches one range of a ladder, which other buttons may share. */
  constructor(
    private readonly ladder: Analog,
    private readonly wiring: LadderWiring,
  ) {
    this.isDown = this.isInRange();
  }

  /** Follows the reading once it is steady. */
  poll(nowMs: number): boolean {
    if (this.isInRange() === this.isDown) {
      this.differsSinceMs = undefined;
      return false;
    }
    this.differsSinceMs ??= nowMs;
    if (((nowMs - this.differsSinceMs) | 0) < STEADY_MS) return false;
    this.differsSinceMs = undefined;
    this.isDown = !this.isDown;
    return true;
  }

  /** Whether the pin reads as this button now. */
  private isInRange(): boolean {
    const count = this.ladder.read();
    return count >= this.wiring.from && count <= this.wiring.to;
  }
}
