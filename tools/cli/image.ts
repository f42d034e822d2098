import { Command } from "@commander-js/extra-typings";
import { quote } from "sim/soft/quote";
import { boardIds, loadBoard } from "tools/boards/board";
import { InstallFolder, requireOwnFolder } from "tools/image/image";
import { licenceFiles } from "tools/image/licences";
import { DeviceBuild } from "tools/sdk/device-build";
import { requireRoomForArt } from "tools/sdk/flash-size";
import { openIdf } from "tools/sdk/idf";
import { requireRoomForSaves } from "tools/sdk/saves-size";
import { requireSdk } from "tools/sdk/sdk";
import { type FileSet, writeFolder } from "tools/system/folders";
import { gather } from "./command-line";
import { ADD_OPTION, GAMES_OPTION, openLineup } from "./lineup-options";
import { filesOfWorldOption, WORLD_OPTION } from "./world-option";

/** `rifle-range image`. */
export default new Command("image")
  .description("Build the firmware, and a web page that installs it with no SDK")
  .requiredOption("--board <board>", `${boardIds().join(", ")}, or a folder. It may be given several times`, gather)
  .requiredOption("--out <folder>", "Where to write the page and the firmware")
  .option(...WORLD_OPTION)
  .option(...ADD_OPTION)
  .option(...GAMES_OPTION)
  .action(async (options) => {
    const boards = [...new Set(options.board)].map((board) => loadBoard(board));
    requireOwnFolder(options.out);
    const lineup = await openLineup(options);
    requireRoomForSaves(lineup.games);
    await requireRoomForArt(lineup);
    const files = filesOfWorldOption(options.world);
    const sdk = requireSdk();
    const folder = new InstallFolder();
    let licences: FileSet | undefined;
    for (const [index, board] of boards.entries()) {
      const idf = await openIdf(process.env.IDF_PATH, sdk.wantedIdfVersion, board.chip);
      licences ??= licenceFiles(sdk, idf);
      console.log(`Building for ${quote(board.name)} (${index + 1} of ${boards.length}).`);
      const build = new DeviceBuild(sdk, board, { files, lineup });
      await build.withImage(idf, async (buildFolder) => folder.addBoard(board, buildFolder));
    }
    const page = await folder.finish(lineup.games.map(({ title }) => title));
    // Nothing is written until every board is built, so a failure leaves a hosted folder as it was.
    writeFolder(options.out, new Map([...(licences ?? []), ...page]));
    console.log(`Wrote ${options.out}. Host that folder over https, or on localhost, and open its index.html.`);
  });
