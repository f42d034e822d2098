import type { SwitchName } from "device/switches";
import type { MainButtonName } from "engine/input";

/** A button between a pin and ground. */
export interface PinWiring {
  readonly pin: number;
  /** Whether to use the chip's own pull-up. Without it the board needs a resistor. */
  readonly pullUp: boolean;
  /** For a pin that floats unless the button is fitted: it is not read until one of these has been pressed. */
  readonly fittedWith?: readonly MainButtonName[];
}

/** A button on a resistor ladder. It is down while the pin reads from `from` to `to`, in raw 12-bit counts. */
export interface LadderWiring {
  readonly ladder: number;
  readonly from: number;
  readonly to: number;
}

/** A button that is two others pressed together. */
export interface PairWiring {
  readonly pair: readonly [MainButtonName, MainButtonName];
}

export type ButtonWiring = PinWiring | LadderWiring | PairWiring;

/** A board's buttons. Only one with touch may leave out any of the main four. */
export type ButtonsWiring = Readonly<Partial<Record<SwitchName, ButtonWiring>>>;

/** A buzzer or an analog amplifier. `enablePin` is held high, to switch an amplifier on. */
export interface BuzzerWiring {
  readonly pin: number;
  readonly enablePin?: number;
}

/** The pin that switches the panel's light, and the level that turns it on. */
export interface BacklightWiring {
  readonly pin: number;
  readonly on: "high" | "low";
}

/** A resistive touch controller on pins of its own. */
export interface Xpt2046Wiring {
  readonly chip: "xpt2046";
  readonly sck: number;
  readonly mosi: number;
  readonly miso: number;
  readonly cs: number;
  readonly irq: number;
}

/** A capacitive touch controller on I2C. Its glass may go on below the picture, in equal parts that are buttons. */
export interface Ft6336Wiring {
  readonly chip: "ft6336";
  readonly buttons?: readonly MainButtonName[];
}

/** A lithium cell, whose voltage reaches an analog pin divided by `divider`. */
export interface BatteryWiring {
  readonly pin: number;
  readonly divider: number;
}

/** `config.board` in a board's manifest. See docs/hardware.md. */
export interface Wiring {
  readonly name: string;
  /** One sentence, to tell the board from those like it. */
  readonly description?: string;
  readonly buttons?: ButtonsWiring;
  readonly speaker?: BuzzerWiring | "i2s";
  readonly backlight?: BacklightWiring;
  readonly touch?: Xpt2046Wiring | Ft6336Wiring;
  readonly battery?: BatteryWiring;
  /** A chip on I2C that knows the battery's level. The Core2's also feeds the panel, its light and the speaker. */
  readonly powerChip?: "core2" | "ip5306";
}
