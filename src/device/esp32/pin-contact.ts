import type { Contact } from "./contact";
import { nextStretch, watchPin } from "./pin-log";
import type { PinWiring } from "./wiring";

/** A contact has stopped bouncing once it has made no edge for this long. */
const QUIET_MICROSECONDS = 8000;

/** A shorter level is noise, such as the dip that GPIO 36 and 39 show whenever the ADC is read. */
const NOISE_MICROSECONDS = 300;

/** The parts of what `nextStretch` returns. */
const IS_HIGH = 1;
const IS_OVER = 2;
const MICROSECONDS_SHIFT = 2;

/**
 * A button on a pin of its own. It changes as soon as the pin does, and then ignores the bounces. It goes by
 * when each edge happened and not by when it is polled, so a long frame loses no tap.
 */
export class PinContact implements Contact {
  isDown: boolean;
  private readonly pin: number;
  private isSettled = true;

  /** Starts watching the pin. */
  constructor({ pin, pullUp }: PinWiring) {
    watchPin(pin, pullUp);
    this.pin = pin;
    this.isDown = (nextStretch(pin) & IS_HIGH) === 0;
  }

  /** Goes through what the pin has done, as far as the next real change. */
  poll(): boolean {
    for (;;) {
      const stretch = nextStretch(this.pin);
      const microseconds = stretch >> MICROSECONDS_SHIFT;
      const isQuiet = microseconds >= QUIET_MICROSECONDS;
      if (!(stretch & IS_HIGH) === this.isDown) this.isSettled ||= isQuiet;
      else if (isQuiet || (this.isSettled && microseconds >= NOISE_MICROSECONDS)) {
        this.isDown = !this.isDown;
        this.isSettled = isQuiet;
        return true;
      }
      if (!(stretch & IS_OVER)) return false;
    }
  }
}
