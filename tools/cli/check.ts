import { Command } from "@commander-js/extra-typings";
import { checkGame } from "tools/added/check-game";
import { FLASH_ROOM_BYTES } from "tools/bench/budgets";
import { loadBoard } from "tools/boards/board";
import { DeviceBuild } from "tools/sdk/device-build";
import { requireRoomForArt, requireRoomInFlash } from "tools/sdk/flash-size";
import { requireRoomForSaves } from "tools/sdk/saves-size";
import { requireSdk } from "tools/sdk/sdk";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { ADD_OPTION, GAMES_OPTION, openLineup } from "./lineup-options";

/** `rifle-range check`. */
export default new Command("check")
  .description("Say whether games of your own are ready for a board, and whether they fit it together")
  .argument("<folders...>")
  .option(...ADD_OPTION)
  .option(...GAMES_OPTION)
  .action(async (named, { add = [], games }) => {
    const folders = [...named, ...add];
    const lineup = await openLineup({ games, add: folders });
    requireRoomForSaves(lineup.games);
    await requireRoomForArt(lineup);
    const skipped = new Map<string, string[]>();
    for (const folder of folders) {
      if (folders.length > 1) console.log(`Checking ${folder}.`);
      skipped.set(folder, await checkGame(folder));
    }
    if (hasHeadlessXs()) {
      const { totalBytes } = await new DeviceBuild(requireSdk(), loadBoard("devkit"), { lineup }).link();
      requireRoomInFlash(totalBytes, lineup);
      console.log(`Flash: the arcade with these games takes ${totalBytes} bytes, of ${FLASH_ROOM_BYTES}.`);
    }
    for (const [folder, checks] of skipped) {
      const gaps = checks.map((check) => `Skipped: ${check}.`).join(" ");
      console.log(checks.length === 0 ? `${folder} is ready.` : `${folder} passed the checks that could run. ${gaps}`);
    }
  });
