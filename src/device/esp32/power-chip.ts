import type { Backlight } from "arcade/platform";
import type { BatteryGauge } from "device/hardware";

/** A chip that charges the battery, and feeds the board. */
export interface PowerChip extends BatteryGauge {
  /** The panel's light, if the chip feeds that. */
  readonly backlight?: Backlight;
  /** Gets ready for the board to sleep, or to wake. */
  setAsleep(isAsleep: boolean): void;
}
