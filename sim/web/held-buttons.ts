import { HeldButtons as Holds } from "arcade/held-buttons";
import type { ReplayEvent } from "sim/soft/replay";

/** Takes an event. It carries tick 0, and the console stamps it. */
export type Send = (event: ReplayEvent) => void;

/** The page's buttons. Each change lights the drawn button, and is sent as an event. */
export class HeldButtons extends Holds {
  /** Reports changes as events. */
  constructor(readonly send: Send) {
    super((button, isDown, source) => {
      document.getElementById(button)?.classList.toggle("down", isDown);
      send(source ? [0, button, "down", source] : [0, button, isDown ? "down" : "up"]);
    });
  }
}
