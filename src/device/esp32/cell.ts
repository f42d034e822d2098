import Analog from "embedded:io/analog";
import type { BatteryGauge } from "device/hardware";
import { frozen } from "engine/frozen";
import { divide } from "engine/maths";
import type { BatteryWiring } from "./wiring";

/** A lithium cell's millivolts under a light load, at each tenth of its charge. Below the first, a regulator fails. */
const MILLIVOLTS: readonly number[] = frozen([3400, 3580, 3670, 3720, 3760, 3800, 3850, 3910, 3970, 4040, 4120]);

/** No cell that could run a board reads less than this, so there is none. */
const ABSENT_MILLIVOLTS = 2500;

/** The SDK scales a calibrated reading so that its top count is this voltage. */
const TOP_COUNT = 4095;
const TOP_MILLIVOLTS = 2450;

/** The ESP32's converter is noisy, so this many readings are averaged. */
const READINGS = 8;

/** How full a lithium cell is, as far as its voltage tells. Undefined if there is no cell. */
export function percentOfCell(millivolts: number): number | undefined {
  if (millivolts < ABSENT_MILLIVOLTS) return undefined;
  let tenth = 0;
  while (tenth < MILLIVOLTS.length && MILLIVOLTS[tenth] <= millivolts) tenth++;
  if (tenth === 0 || tenth === MILLIVOLTS.length) return tenth === 0 ? 0 : 100;
  const below = MILLIVOLTS[tenth - 1];
  return 10 * (tenth - 1) + divide(10 * (millivolts - below), MILLIVOLTS[tenth] - below);
}

/** A cell that is read through a divider on an analog pin. That cannot tell whether it is charging. */
export class DividedCell implements BatteryGauge {
  percent: number | undefined = undefined;
  readonly isPluggedIn = false;
  private readonly analog: Analog;

  /** Opens the pin. */
  constructor(private readonly wiring: BatteryWiring) {
    this.analog = new Analog({ pin: wiring.pin });
  }

  measure(): void {
    let sum = 0;
    for (let reading = 0; reading < READINGS; reading++) sum += this.analog.read();
    this.percent = percentOfCell(divide(sum * TOP_MILLIVOLTS * this.wiring.divider, READINGS * TOP_COUNT));
  }
}
