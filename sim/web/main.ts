import { formatReplay } from "sim/soft/replay";
import { Controls } from "./controls";
import { fetchAssets } from "./fetch-assets";
import { download, element, say } from "./page";
import { Panel } from "./panel";
import { WebConsole } from "./web-console";
import { WorldPicker } from "./world-picker";

/** Hands the user the latest game as a replay file. */
function saveRecording({ recording }: WebConsole): void {
  if (recording === undefined) {
    say("Start a game first: a recording holds the latest game.");
    return;
  }
  const name = `${recording.game}-replay.json`;
  download(name, formatReplay(recording));
  say(`To play it again: rifle-range replay ${name}`);
}

/** Joins the page to the arcade, and runs it. */
async function main(): Promise<void> {
  const panel = new Panel();
  const assets = await fetchAssets();
  new WorldPicker(assets.files).listen();
  const handheld = new WebConsole(panel, assets);
  const controls = new Controls(panel.canvas, (event) => handheld.send(event));
  element("record", HTMLButtonElement).addEventListener("click", () => saveRecording(handheld));
  // After a click on the page's own controls, Space and Enter go back to the game.
  document.querySelector("footer")?.addEventListener("click", ({ detail }) => {
    if (detail > 0) setTimeout(() => document.activeElement instanceof HTMLElement && document.activeElement.blur());
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    controls.releaseAll();
    handheld.send([0, "SUSPEND"]);
  });
  const frame = (): void => {
    requestAnimationFrame(frame);
    controls.poll();
    handheld.run();
  };
  frame();
}

main().catch((error: unknown) => say(`The arcade could not start: ${error}`));
