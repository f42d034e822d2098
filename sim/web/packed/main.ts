import { runScript } from "sim/soft/added-game";
import { PACKED_ELEMENT, type PackedGame } from "sim/soft/packed-game";
import { decodeAll } from "sim/soft/replay";
import { connectControls } from "../controls";
import { decodeAssets } from "../decode-assets";
import { LocalStore } from "../local-store";
import { element, refuse } from "../page";
import { Panel } from "../panel";
import { addSendButtons } from "../sending/send-buttons";
import { WebConsole } from "../web-console";
import { WebSpeaker } from "../web-speaker";
import "../style.css";

/** Runs the arcade with the one game that `pack` has put in the page. */
async function main(): Promise<void> {
  const { script, assets, savesKey, cartridge }: PackedGame = JSON.parse(
    element(PACKED_ELEMENT, HTMLScriptElement).text,
  );
  const [panel, speaker] = [new Panel(), new WebSpeaker()];
  const game = runScript(script).definition;
  const lineup = { games: [game], assets: await decodeAssets(decodeAll(assets)) };
  // All the files on a disk share one storage, and so do all the pages of a host.
  const handheld = new WebConsole(panel, lineup, speaker, new LocalStore(`rifle-range-${savesKey}.${game.id}.`));
  handheld.arcade.openFrontPage(game);
  const runFrame = connectControls(handheld, panel, speaker);
  const frame = (nowMs: number): void => {
    requestAnimationFrame(frame);
    runFrame(nowMs);
  };
  frame(performance.now());
  if (cartridge !== undefined) addSendButtons([{ title: game.title, cartridge }]);
  document.body.dataset.ready = "";
}

main().catch((error: unknown) => refuse(`The game could not start: ${error instanceof Error ? error.message : error}`));
