import type { Board, Firmware } from "device/hardware";
import { BUTTON_NAMES } from "engine/input";
import config from "mc/config";
import { Buttons } from "./buttons";
import { Buzzer } from "./buzzer";
import { Dimmer } from "./dimmer";
import type { Wiring } from "./wiring";

/** An ESP32 board, as its manifest describes it. */
export class WiredBoard implements Board {
  private buttons: Buttons | undefined = undefined;
  readonly name: string;
  readonly speaker: Buzzer | undefined;
  readonly backlight: Dimmer | undefined;

  /** Opens the speaker and the backlight, where the board has them. */
  constructor(private readonly wiring: Wiring) {
    this.name = wiring.name;
    this.speaker = wiring.speaker && new Buzzer(wiring.speaker);
    this.backlight = wiring.backlight && new Dimmer(wiring.backlight);
  }

  /** One bit for each button that has been down ever since power-on. */
  get heldSincePowerOn(): number {
    return this.buttons?.heldSincePowerOn ?? 0;
  }

  /** Opens the buttons. */
  connect(firmware: Pick<Firmware, "setButton">): void {
    this.buttons = new Buttons(this.wiring.buttons, (index, isDown) => firmware.setButton(index, isDown));
  }

  /** Looks at the buttons. */
  poll(nowMs: number): void {
    this.buttons?.poll(nowMs);
  }

  /** Where a button is wired. */
  describeButton(index: number): string {
    const button = this.wiring.buttons[BUTTON_NAMES[index]];
    if ("pin" in button) return `GPIO ${button.pin}`;
    return "ladder" in button ? `LADDER ON ${button.ladder}` : button.pair.join(" + ");
  }

  /** What to press in place of a stuck button. */
  describeStandIn(): string | undefined {
    const pair = this.buttons?.standIn;
    return pair && `Use ${BUTTON_NAMES[pair.first]} + ${BUTTON_NAMES[pair.second]}.`;
  }
}

/** Opens the board that the firmware was built for. */
export function openBoard(): Board {
  if (config.board === undefined) throw new Error("no board: build with -p esp32:./src/boards/<id>");
  return new WiredBoard(config.board);
}
