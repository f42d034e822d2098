import { keyMapOf } from "arcade/key-map";
import { keepKeysForTheGame } from "./focus";
import { FramePacer } from "./frame-pacer";
import { Gamepads } from "./gamepads";
import { HeldButtons } from "./held-buttons";
import { KeyLegend } from "./key-legend";
import { listenToKeyboard } from "./keyboard";
import { loadLineup } from "./lineup";
import { element, putMessagesBackWhenRead, refuse } from "./page";
import { Panel } from "./panel";
import { Player } from "./player";
import { listenToPointers } from "./pointers";
import { WebConsole } from "./web-console";
import { WebSpeaker } from "./web-speaker";
import { WorldPicker } from "./world-picker";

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

/** Notices when the service worker has fetched a newer build than this page. */
function watchForNewBuild(): { isWaiting: boolean } {
  const build = { isWaiting: false };
  let hasWorker = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    build.isWaiting ||= hasWorker;
    hasWorker = true;
  });
  return build;
}

/** Joins the page to the arcade, and runs it. */
async function main(): Promise<void> {
  const newBuild = watchForNewBuild();
  const [panel, speaker, legend, pacer] = [new Panel(), new WebSpeaker(), new KeyLegend(), new FramePacer()];
  const lineup = await loadLineup();
  const worlds = new WorldPicker(lineup.assets.files);
  await worlds.restore();
  const handheld = new WebConsole(panel, lineup, speaker);
  const player = new Player(panel, lineup, speaker, () => handheld.arcade.shell.settings);
  const buttons = new HeldButtons((event) => {
    // A release always goes through, or a button held as a recording began would stay down.
    if (!player.isPlaying || event[2] === "up") handheld.send(event);
  });
  const gamepads = new Gamepads(buttons, () => speaker.wakeForGamepad());
  listenToKeyboard(buttons, () => (player.isPlaying ? { Space: "SHOOT" } : keyMapOf(handheld.arcade)));
  listenToPointers(buttons, panel.canvas);
  suspendWhenLeft(handheld, buttons);
  offerFullScreen(buttons);
  addEventListener("storage", () => handheld.arcade.reloadSaves());
  keepKeysForTheGame();
  putMessagesBackWhenRead();
  const frame = (nowMs: number): void => {
    // A newer build takes over where that costs the player nothing.
    const isAtRest = !player.isPlaying && ["intro", "launcher"].includes(handheld.arcade.screen?.name ?? "");
    if (newBuild.isWaiting && isAtRest) {
      location.reload();
      return;
    }
    requestAnimationFrame(frame);
    const ticks = pacer.ticksDue(nowMs);
    gamepads.poll();
    if (player.isPlaying) player.run(ticks);
    else handheld.run(ticks);
    legend.update(handheld.arcade);
  };
  frame(performance.now());
  // Reading users' files takes more code than all the games, so play does not wait for it.
  new (await import("./files")).Files(handheld, player, worlds).listen();
  document.body.dataset.ready = "";
}

main().catch((error: unknown) =>
  refuse(`The arcade could not start: ${error instanceof Error ? error.message : error}`),
);
