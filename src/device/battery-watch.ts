import type { BatteryGauge } from "./hardware";

export const MEASURE_EVERY_SECONDS = 5;

/** The game is stored, and the player told, as the level falls to each of these. */
const LOW_PERCENT = 10;
const LAST_PERCENT = 3;

/** A cell that has come back above this has been charged. Less is only what it regains at rest. */
const CHARGED_PERCENT = 20;

/** A loud note makes the voltage sag, so it takes this many low readings in a row. */
const LOW_READINGS = 3;

/** Measures a battery now and then, and says when it is running out. */
export class BatteryWatch {
  private secondsToReading = MEASURE_EVERY_SECONDS;
  private warnAtPercent = LOW_PERCENT;
  private lowReadings = 0;

  /** Takes a first reading. */
  constructor(private readonly battery: BatteryGauge) {
    battery.measure();
  }

  /** Moves on a second. Returns true if the player must be warned now. */
  step(): boolean {
    if (--this.secondsToReading > 0) return false;
    this.secondsToReading = MEASURE_EVERY_SECONDS;
    this.battery.measure();
    const { percent, isPluggedIn } = this.battery;
    if (percent === undefined) return false;
    if (isPluggedIn || percent > CHARGED_PERCENT) this.warnAtPercent = LOW_PERCENT;
    this.lowReadings = !isPluggedIn && percent <= this.warnAtPercent ? this.lowReadings + 1 : 0;
    if (this.lowReadings < LOW_READINGS) return false;
    this.lowReadings = 0;
    this.warnAtPercent = percent > LAST_PERCENT ? LAST_PERCENT : -1;
    return true;
  }
}
