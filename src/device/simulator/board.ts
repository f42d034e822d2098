import type { GameStart } from "arcade/platform";
import type { Board, Firmware } from "device/hardware";
import type { PointerAction } from "engine/input";
import Time from "time";

/** How often Piu looks at the clock: well under a tick. */
const LOOK_MS = 5;

/**
 * What the mcsim device, or the replay runner, sends, as JSON. A button is a bare number, `2 * index + isDown`:
 * an object would leave garbage that a board's pins do not, and the benchmark would count its collection.
 */
export type SimulatorMessage =
  | number
  | { readonly kind: "pointer"; readonly action: PointerAction; readonly x: number; readonly y: number }
  | { readonly kind: "key"; readonly character: string }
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

/** The simulator as a board: its buttons arrive as messages, and it has no speaker or backlight. */
class SimulatorBoard implements Board {
  readonly name = "mcsim";
  readonly ignoredButtons = 0;

  /** Starts taking messages. Frames run from Piu's clock, which the replay runner can step, unlike a timer. */
  connect(firmware: Firmware): void {
    const { application } = firmware;
    Object.assign(application.behavior, { onTimeChanged: () => firmware.runFrame(Time.ticks | 0) });
    application.interval = LOOK_MS;
    application.start();
    port().onMessage = (text: string): void => {
      const message: SimulatorMessage = text.length <= 2 ? Number(text) : JSON.parse(text);
      if (typeof message === "number") firmware.setButton(message >> 1, (message & 1) === 1);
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
}

/** Opens the simulator's parts. */
export function openBoard(): Board {
  return new SimulatorBoard();
}
