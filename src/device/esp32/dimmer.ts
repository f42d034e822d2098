import PWM from "embedded:io/pwm";
import type { Backlight } from "arcade/platform";
import { divide } from "engine/maths";
import type { BacklightWiring } from "./wiring";

/** Above hearing, so that the light's regulator does not whine. */
const DIMMER_HERTZ = 20000;

/** The top of the SDK's default 10-bit range. */
const FULL_DUTY = 1023;

/** Dims the panel's light by PWM. */
export class Dimmer implements Backlight {
  private readonly pwm: PWM;

  /** Opens the pin. */
  constructor(private readonly wiring: BacklightWiring) {
    this.pwm = new PWM({ pin: wiring.pin, hz: DIMMER_HERTZ });
  }

  /** Sets the brightness. The eye is not linear, so the duty is nearly its square. */
  setBrightness(percent: number): void {
    const duty = divide(FULL_DUTY * percent * (percent + 25), 100 * 125);
    this.pwm.write(this.wiring.on === "high" ? duty : FULL_DUTY - duty);
  }
}
