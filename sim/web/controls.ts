import { keyMapOf } from "arcade/key-map";
import { keepKeysForTheGame } from "./focus";
import { FramePacer } from "./frame-pacer";
import { Gamepads } from "./gamepads";
import { HeldButtons } from "./held-buttons";
import { KeyLegend } from "./key-legend";
import { listenToKeyboard } from "./keyboard";
import { element, putMessagesBackWhenRead } from "./page";
import type { Panel } from "./panel";
import type { Player } from "./player";
import { listenToPointers } from "./pointers";
import type { WebConsole } from "./web-console";
import type { WebSpeaker } from "./web-speaker";

/** Pauses and stores whenever the player looks away or leaves. Pausing comes first, so that no release is a tap. */
function suspendWhenLeft(handheld: WebConsole, buttons: HeldButtons): void {
  const suspend = (): void => {
    handheld.send([0, "SUSPEND"]);
    buttons.releaseAll();
  };
  addEventListener("blur", suspend);
  addEventListener("pagehide", suspend);
  document.addEventListener("visibilitychange", () => document.hidden && suspend());
}

/** Offers the whole screen, where the browser can give it. */
function offerFullScreen(buttons: HeldButtons): void {
  const button = element("full-screen", HTMLButtonElement);
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
  // The browser keeps the Escape that leaves full screen to itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || buttons.send([0, "PAUSE"]));
}

/**
 * Joins the keys, the pointers and the gamepads to a handheld, and returns what to do on each animation frame.
 * A page that plays recordings also gives its player, which has the panel for as long as one is playing.
 */
export function connectControls(
  handheld: WebConsole,
  panel: Panel,
  speaker: WebSpeaker,
  player?: Player,
): (nowMs: number) => void {
  const [legend, pacer] = [new KeyLegend(), new FramePacer()];
  const buttons = new HeldButtons((event) => {
    // A release always goes through, or a button held as a recording began would stay down.
    if (!player?.isPlaying || event[2] === "up") handheld.send(event);
  });
  const gamepads = new Gamepads(buttons, () => speaker.wakeForGamepad());
  listenToKeyboard(buttons, () => (player?.isPlaying ? { Space: "SHOOT" } : keyMapOf(handheld.arcade)));
  listenToPointers(buttons, panel.canvas);
  suspendWhenLeft(handheld, buttons);
  offerFullScreen(buttons);
  addEventListener("storage", () => handheld.arcade.reloadSaves());
  keepKeysForTheGame();
  putMessagesBackWhenRead();
  return (nowMs) => {
    const ticks = pacer.ticksDue(nowMs);
    gamepads.poll();
    if (player?.isPlaying) player.run(ticks);
    else handheld.run(ticks);
    legend.update(handheld.arcade);
  };
}
