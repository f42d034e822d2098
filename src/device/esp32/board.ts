import type { Backlight } from "arcade/platform";
import type { BoardSettings } from "device/board-settings";
import type { BatteryGauge, Board, Crash, Firmware } from "device/hardware";
import { SWITCH_NAMES } from "device/switches";
import type { TouchReport } from "device/touch";
import type { Speaker } from "engine/sound";
import config from "mc/config";
import Time from "time";
import Timer from "timer";
import { Buttons } from "./buttons";
import { Buzzer } from "./buzzer";
import { DividedCell } from "./cell";
import { findCore2Power } from "./core2-power";
import { noteGame, takeCrash } from "./crash-note";
import { Dimmer } from "./dimmer";
import { Ft6336 } from "./ft6336";
import { I2sSpeaker } from "./i2s-speaker";
import { Ip5306 } from "./ip5306";
import { STEADY_MS } from "./ladder-contact";
import { nap } from "./nap";
import type { Report } from "./pair";
import { Panel, type PanelDriver } from "./panel";
import type { PowerChip } from "./power-chip";
import { feedWatchdog } from "./watchdog";
import type { Wiring } from "./wiring";
import { Xpt2046 } from "./xpt2046";

/** A sleeping board looks at its buttons and its touch this often. A tap lasts several times as long. */
const SLEEP_POLL_MS = 30;

/** What a board asks of the firmware. */
type Client = Pick<Firmware, "setButton" | "touch" | "runFrame" | "clock" | "settings">;

/** An ESP32 board, as its manifest describes it. */
export class WiredBoard implements Board {
  private isAsleep = false;
  private buttons: Buttons | undefined = undefined;
  private readonly buzzer: Buzzer | undefined;
  private readonly panel: Panel;
  private readonly powerChip: PowerChip | undefined;
  readonly speaker: Speaker | undefined;
  readonly name: string;
  readonly backlight: Backlight | undefined;
  readonly battery: BatteryGauge | undefined;
  readonly touchKind: Board["touchKind"];
  readonly crash: Crash | undefined = takeCrash();

  /** Opens the parts that the board has. Touch may come through one of the SDK's own drivers. */
  constructor(
    private readonly wiring: Wiring,
    driver: PanelDriver,
    private readonly hasSdkTouch: boolean,
  ) {
    const { speaker, backlight, battery, powerChip, touch } = wiring;
    this.name = wiring.name;
    this.panel = new Panel(driver);
    this.powerChip = powerChip && (powerChip === "core2" ? findCore2Power() : new Ip5306());
    this.buzzer = typeof speaker === "object" ? new Buzzer(speaker) : undefined;
    this.speaker = speaker === "i2s" ? new I2sSpeaker() : this.buzzer;
    this.backlight = backlight ? new Dimmer(backlight) : this.powerChip?.backlight;
    this.battery = battery ? new DividedCell(battery) : this.powerChip;
    this.touchKind = touch?.chip === "xpt2046" ? "resistive" : touch || hasSdkTouch ? "capacitive" : undefined;
  }

  get ignoredButtons(): number {
    return this.buttons?.ignored ?? 0;
  }

  /** Opens the buttons and the touch, and from then on wakes just when each frame is due. */
  connect(firmware: Client): void {
    const { buzzer } = this;
    const report: Report = (index, isDown) => firmware.setButton(index, isDown);
    const buttons = new Buttons(this.wiring.buttons ?? {}, firmware.settings, report);
    const touch = this.openTouch((action, x, y) => firmware.touch(action, x, y), report);
    this.buttons = buttons;
    Timer.repeat((timer) => {
      const startMs = Time.ticks | 0;
      const wasAsleep = this.isAsleep;
      feedWatchdog();
      buttons.poll(startMs);
      touch?.poll();
      if (wasAsleep) {
        Timer.schedule(timer, this.rest(), 1);
        return;
      }
      firmware.runFrame(startMs);
      const nowMs = Time.ticks | 0;
      buzzer?.update(nowMs);
      const waitMs = firmware.clock.msToNextTick(nowMs);
      // A ladder must read the same twice, so it gets a first look just ahead of the frame.
      Timer.schedule(timer, buttons.hasLadder && waitMs > STEADY_MS ? waitMs - STEADY_MS : waitMs, 1);
    }, 1);
  }

  noteGame(id: string): void {
    noteGame(id);
  }

  describeButton(index: number): string {
    const button = this.wiring.buttons?.[SWITCH_NAMES[index]];
    if (button === undefined) return "BY TOUCH";
    if ("pin" in button) return `GPIO ${button.pin}`;
    return "ladder" in button ? `LADDER ON ${button.ladder}` : button.pair.join(" + ");
  }

  describeStandIn(): string | undefined {
    return this.buttons?.standIn ?? (this.touchKind && "Touch its label instead.");
  }

  findStuckButton(mayBeHeld: boolean): number | undefined {
    return this.buttons?.inspect(mayBeHeld);
  }

  adjustPicture(settings: BoardSettings): void {
    this.panel.adjust(settings);
  }

  setAsleep(isAsleep: boolean): void {
    this.isAsleep = isAsleep;
    this.powerChip?.setAsleep(isAsleep);
    this.buzzer?.setAsleep(isAsleep);
    // A sleeping panel lets its light through, so one whose light stays on must go on showing black.
    if (this.backlight === undefined) return;
    if (isAsleep) this.backlight.setBrightness(0);
    this.panel.setAsleep(isAsleep);
  }

  /** Opens the touch controller, if the board has one that the SDK does not drive. */
  private openTouch(report: TouchReport, reportButton: Report): Xpt2046 | Ft6336 | undefined {
    const { touch } = this.wiring;
    return touch && (touch.chip === "xpt2046" ? new Xpt2046(touch, report) : new Ft6336(touch, report, reportButton));
  }

  /** Passes the time between two looks of a sleeping board, and returns how long the timer must still wait. */
  private rest(): number {
    this.buzzer?.update(Time.ticks | 0);
    // A nap saves a battery. It stops the SDK's timers, by which its own touch drivers would wake the board.
    if (!this.isAsleep || this.battery?.percent === undefined || this.hasSdkTouch) return SLEEP_POLL_MS;
    nap(SLEEP_POLL_MS);
    // The clock stood still, and a ladder's two readings must be this far apart by it.
    return this.buttons?.hasLadder ? STEADY_MS : 1;
  }
}

/** Opens the board that the firmware was built for. */
export function openBoard(): Board {
  if (config.board === undefined) throw new Error("no board: build with -p esp32:./src/boards/<id>");
  return new WiredBoard(config.board, Reflect.get(globalThis, "screen"), config.Touch !== undefined);
}
