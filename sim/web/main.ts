import { connectControls } from "./controls";
import { showFault } from "./faults";
import { loadLineup } from "./lineup";
import { LocalStore } from "./local-store";
import { Panel } from "./panel";
import { Player } from "./player";
import { offerAddedGames } from "./sending/workbench-offers";
import { WebConsole } from "./web-console";
import { WebSpeaker } from "./web-speaker";
import { WorldPicker } from "./world-picker";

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
  const [panel, speaker] = [new Panel(), new WebSpeaker()];
  const lineup = await loadLineup();
  const worlds = new WorldPicker(lineup.assets.files);
  await worlds.restore();
  const handheld = new WebConsole(panel, lineup, speaker, new LocalStore("rifle-range."));
  const player = new Player(panel, lineup, speaker, () => handheld.arcade.shell.settings);
  const runFrame = connectControls(handheld, panel, speaker, player);
  const frame = (nowMs: number): void => {
    // A newer build takes over where that costs the player nothing.
    const isAtRest = !player.isPlaying && ["intro", "launcher"].includes(handheld.arcade.screen?.name ?? "");
    if (newBuild.isWaiting && isAtRest) {
      location.reload();
      return;
    }
    requestAnimationFrame(frame);
    runFrame(nowMs);
  };
  frame(performance.now());
  void offerAddedGames();
  // Reading users' files takes more code than all the games, so play does not wait for it.
  new (await import("./files")).Files(handheld, player, worlds).listen();
  document.body.dataset.ready = "";
}

main().catch((error: unknown) => showFault("The arcade could not start", error));
