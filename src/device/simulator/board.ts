import type { GameStart } from "arcade/platform";
import type { Board, Firmware } from "device/hardware";
import { Desktop, type HandheldNews } from "device/simulator/desktop";
import { openSpeaker } from "device/simulator/speaker";
import { SimulatorWindow } from "device/simulator/window";
import type { PointerAction } from "engine/input";
import type { Source } from "engine/origin";
import Time from "time";

/** How often Piu looks at the clock: well under a tick. */
const LOOK_MS = 5;

/**
 * What the mcsim device, or the replay runner, sends, as JSON. A button is a bare number, `2 * index + isDown`:
 * an object would leave garbage that a board's pins do not, and the benchmark would count its collection.
 */
export type SimulatorMessage =
  | number
  | { readonly kind: "press"; readonly index: number; readonly source: Source }
  | { readonly kind: "pointer"; readonly action: PointerAction; readonly x: number; readonly y: number }
  | { readonly kind: "key"; readonly character: string }
  | { readonly kind: "keyDown"; readonly place: string; readonly character: string }
  | { readonly kind: "keyUp"; readonly place: string }
  | { readonly kind: "replay"; readonly seed: number; readonly start?: GameStart }
  | { readonly kind: "pause" | "suspend" }
  | { readonly kind: "status" };

/** What the simulator adds to `screen`. */
interface MessagePort {
  onMessage?(text: string): void;
  postMessage(text: string): void;
}

/** The simulator's `screen`. */
function port(): MessagePort {
  return Reflect.get(globalThis, "screen");
}

/** Sends the drawn handheld some news. */
function tell(news: HandheldNews): void {
  port().postMessage(JSON.stringify(news));
}

/** The simulator as a board. Its buttons arrive as messages, and in a window it also has keys and a speaker. */
class SimulatorBoard implements Board {
  readonly name = "mcsim";
  readonly ignoredButtons = 0;
  private readonly window = new SimulatorWindow();
  private readonly hasWindow = this.window.open();
  readonly speaker = this.hasWindow ? openSpeaker((reason) => this.explainSilence(reason)) : undefined;

  /** Starts taking messages. Frames run from Piu's clock, which the replay runner can step, unlike a timer. */
  connect(firmware: Firmware): void {
    const { application } = firmware;
    const desktop = this.hasWindow ? new Desktop(firmware, tell) : undefined;
    this.window.listener = desktop;
    const onTimeChanged = (): void => {
      firmware.runFrame(Time.ticks | 0);
      desktop?.updateLegend();
    };
    Object.assign(application.behavior, { onTimeChanged });
    application.interval = LOOK_MS;
    application.start();
    port().onMessage = (text: string): void => {
      const message: SimulatorMessage = text.length <= 2 ? Number(text) : JSON.parse(text);
      if (typeof message === "number") (desktop ?? firmware).setButton(message >> 1, (message & 1) === 1);
      else if (message.kind === "press") firmware.setButton(message.index, true, message.source);
      else if (message.kind === "keyDown") desktop?.pressKey(message.place, message.character);
      else if (message.kind === "keyUp") desktop?.releaseKey(message.place);
      else if (message.kind === "pointer") firmware.arcade.input.setPointer(message.action, message.x, message.y);
      else if (message.kind === "key") firmware.arcade.input.type(message.character);
      else if (message.kind === "pause") firmware.arcade.pause();
      else if (message.kind === "suspend") firmware.arcade.suspend();
      else if (message.kind === "replay") firmware.startReplay(message.seed, message.start);
      else if (message.kind === "status") port().postMessage(JSON.stringify({ status: firmware.arcade.status() }));
    };
  }

  /** The simulator has no pins. */
  describeButton(): string {
    return "ON SCREEN";
  }

  /** Tells the replay runner, which must not mistake a fault for a result. */
  onFault(fault: string): void {
    port().postMessage(JSON.stringify({ fault }));
  }

  /** Says why there is no sound, on the handheld and in the terminal. */
  private explainSilence(reason: string): void {
    const text = `There is no sound, because ${reason}.`;
    tell({ kind: "silence", text });
    this.window.warn(text);
  }
}

/** Opens the simulator's parts. */
export function openBoard(): Board {
  return new SimulatorBoard();
}
