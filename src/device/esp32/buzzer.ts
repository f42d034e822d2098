import PWM from "embedded:io/pwm";
import type { Speaker } from "engine/sound";
import Digital from "pins/digital";
import type { SpeakerWiring } from "./wiring";

/** Half of the SDK's default 10-bit range: a square wave. */
const HALF_DUTY = 512;

/** Any pitch but the backlight's, or the SDK would put both on one timer. */
const FIRST_HERTZ = 440;

/** A square wave on a pin. */
export class Buzzer implements Speaker {
  private pwm: PWM;
  private hertz = FIRST_HERTZ;
  private readonly enable: Digital | undefined;

  /** Opens the pin, silent. */
  constructor({ pin, enablePin }: SpeakerWiring) {
    this.pwm = new PWM({ pin, hz: FIRST_HERTZ });
    this.pwm.write(0);
    this.enable = enablePin === undefined ? undefined : new Digital(enablePin, Digital.Output);
    this.enable?.write(1);
  }

  /** Holds a tone, or falls silent at 0 Hz. */
  tone(hertz: number): void {
    if (hertz !== 0 && hertz !== this.hertz) {
      // `from` retunes without closing the pin, and leaves the old object dead. The SDK then ignores `pin`.
      const options = { from: this.pwm, hz: hertz, pin: 0 };
      this.pwm = new PWM(options);
      this.hertz = hertz;
    }
    this.pwm.write(hertz === 0 ? 0 : HALF_DUTY);
  }
}
