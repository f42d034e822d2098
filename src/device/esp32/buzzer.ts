import PWM from "embedded:io/pwm";
import { frozen } from "engine/frozen";
import { divide } from "engine/maths";
import { LOUDEST, type Speaker } from "engine/sound";
import Digital from "pins/digital";
import type { BuzzerWiring } from "./wiring";

/** The pulse's width at each volume, of the SDK's 1,024 steps. Half is a square wave, and each is about 7 dB up. */
const DUTIES: readonly number[] = frozen([0, 12, 28, 64, 150, 512]);

/**
 * The timer's pitch during a rest. The chip takes one change a period and spins on a second, and a note needs two:
 * its width and its pitch. At this pitch the first is taken before the second is made.
 */
const REST_HERTZ = 40000;

/** A pulse wave on a pin. It changes only in `update`, and only when the chip is ready, so it never waits. */
export class Buzzer implements Speaker {
  private wantedHertz = 0;
  private hertz = 0;
  private wantedDuty = DUTIES[LOUDEST];
  private duty = 0;
  private changedMs = 0;
  private pwm: PWM;
  private readonly enable: Digital | undefined;

  /** Opens the pin, silent. */
  constructor({ pin, enablePin }: BuzzerWiring) {
    this.pwm = new PWM({ pin, hz: REST_HERTZ });
    this.enable = enablePin === undefined ? undefined : new Digital(enablePin, Digital.Output);
    this.enable?.write(1);
  }

  tone(hertz: number): void {
    this.wantedHertz = hertz;
  }

  setVolume(volume: number): void {
    this.wantedDuty = DUTIES[volume];
  }

  /** Switches the amplifier off or on, if it has a switch. */
  setAsleep(isAsleep: boolean): void {
    this.enable?.write(isAsleep ? 0 : 1);
  }

  /** Makes the pin follow the last tone asked for. */
  update(nowMs: number): void {
    const { hertz, wantedHertz } = this;
    if (wantedHertz === hertz) return;
    const isLastChangeTaken = !hertz || ((nowMs - this.changedMs) | 0) > divide(1000, hertz) + 1;
    if (!isLastChangeTaken) return;
    const duty = wantedHertz ? this.wantedDuty : 0;
    if (duty !== this.duty) {
      if (hertz) this.retune(REST_HERTZ);
      this.pwm.write(duty);
      this.duty = duty;
    }
    if (wantedHertz) this.retune(wantedHertz);
    this.hertz = wantedHertz;
    this.changedMs = nowMs;
  }

  /** Changes the pitch. `from` keeps the pin and the width, and leaves the old object dead. */
  private retune(hertz: number): void {
    const options = { from: this.pwm, hz: hertz, pin: 0 };
    this.pwm = new PWM(options);
  }
}
