import type { Board, Crash, Firmware } from "device/hardware";
import { BUTTON_NAMES } from "engine/input";
import config from "mc/config";
import Time from "time";
import Timer from "timer";
import { Buttons } from "./buttons";
import { Buzzer } from "./buzzer";
import { noteGame, takeCrash } from "./crash-note";
import { Dimmer } from "./dimmer";
import { STEADY_MS } from "./ladder-contact";
import type { Wiring } from "./wiring";

/** An ESP32 board, as its manifest describes it. */
export class WiredBoard implements Board {
  private buttons: Buttons | undefined = undefined;
  readonly speaker: Buzzer | undefined;
  readonly name: string;
  readonly backlight: Dimmer | undefined;
  readonly crash: Crash | undefined = takeCrash();

  /** Opens the speaker and the backlight, where the board has them. */
  constructor(private readonly wiring: Wiring) {
    this.name = wiring.name;
    this.speaker = wiring.speaker && new Buzzer(wiring.speaker);
    this.backlight = wiring.backlight && new Dimmer(wiring.backlight);
  }

  get heldSincePowerOn(): number {
    return this.buttons?.heldSincePowerOn ?? 0;
  }

  /** Opens the buttons, and from then on wakes just when each frame is due. */
  connect(firmware: Pick<Firmware, "setButton" | "runFrame" | "clock">): void {
    const { speaker } = this;
    const buttons = new Buttons(this.wiring.buttons, (index, isDown) => firmware.setButton(index, isDown));
    this.buttons = buttons;
    Timer.repeat((timer) => {
      const startMs = Time.ticks | 0;
      buttons.poll(startMs);
      firmware.runFrame(startMs);
      const nowMs = Time.ticks | 0;
      speaker?.update(nowMs);
      const waitMs = firmware.clock.msToNextTick(nowMs);
      // A ladder must read the same twice, so it gets a first look just ahead of the frame.
      Timer.schedule(timer, buttons.hasLadder && waitMs > STEADY_MS ? waitMs - STEADY_MS : waitMs, 1);
    }, 1);
  }

  noteGame(id: string): void {
    noteGame(id);
  }

  describeButton(index: number): string {
    const button = this.wiring.buttons[BUTTON_NAMES[index]];
    if ("pin" in button) return `GPIO ${button.pin}`;
    return "ladder" in button ? `LADDER ON ${button.ladder}` : button.pair.join(" + ");
  }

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
