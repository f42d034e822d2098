import type { MainButtonName } from "engine/input";

/** A button between a pin and ground. */
export interface PinWiring {
  readonly pin: number;
  /** Whether to use the chip's own pull-up. Without it the board needs a resistor. */
  readonly pullUp: boolean;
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

/** A buzzer or an amplifier. `enablePin` is held high, to switch an amplifier on. */
export interface SpeakerWiring {
  readonly pin: number;
  readonly enablePin?: number;
}

/** The pin that switches the panel's light, and the level that turns it on. */
export interface BacklightWiring {
  readonly pin: number;
  readonly on: "high" | "low";
}

/** `config.board` in a board's manifest. See docs/hardware.md. */
export interface Wiring {
  readonly name: string;
  readonly buttons: Readonly<Record<MainButtonName, ButtonWiring>>;
  readonly speaker?: SpeakerWiring;
  readonly backlight?: BacklightWiring;
}
