import { Command } from "@commander-js/extra-typings";
import { quote } from "sim/soft/quote";
import { UPLOAD_BAUD } from "sim/soft/serial-line";
import { BUDGETS } from "tools/bench/budgets";
import { boardIds, type CheckedBoard, loadBoard } from "tools/boards/board";
import { DeviceBuild } from "tools/sdk/device-build";
import { requireRoomForArt, requireRoomInFlash } from "tools/sdk/flash-size";
import { openIdf } from "tools/sdk/idf";
import { choosePort, listPorts } from "tools/sdk/ports";
import { requireRoomForSaves } from "tools/sdk/saves-size";
import { requireSdk, type Sdk } from "tools/sdk/sdk";
import type { Contents } from "tools/sdk/sources";
import { UserError } from "tools/system/user-error";
import { ADD_OPTION, GAMES_OPTION, openLineup } from "./lineup-options";
import { filesOfWorldOption, WORLD_OPTION } from "./world-option";

/** What the command was asked to build. */
interface Order {
  readonly board: CheckedBoard;
  readonly contents: Contents;
  readonly debug: boolean;
}

/** Finds the SDK, and names the build. */
function prepare({ board, contents, debug }: Order): [Sdk, DeviceBuild] {
  const sdk = requireSdk();
  console.log(`Building for ${JSON.stringify(board.name)} with Moddable SDK ${sdk.version}.`);
  return [sdk, new DeviceBuild(sdk, board, contents, debug)];
}

/** Links the firmware, and prints its size. */
async function printSize(order: Order): Promise<void> {
  const { bytecodeBytes, assetBytes, totalBytes, preloadedBytes } = await prepare(order)[1].link();
  console.log(
    `Bytecode: ${bytecodeBytes} bytes\nAssets: ${assetBytes} bytes\nPreloaded objects: ${preloadedBytes} bytes`,
  );
  console.log(`Together: ${totalBytes} bytes, of a budget of ${BUDGETS.flashBytes}`);
  requireRoomInFlash(totalBytes, order.contents.lineup);
}

/** The speed that the user asked for. */
function parseBaud(text: string): number {
  if (/^\d{4,7}$/.test(text)) return Number(text);
  throw new UserError(`--baud and UPLOAD_SPEED take a speed such as 115200, and not ${quote(text)}.`);
}

/** Builds the firmware and writes it to the board. With no port named, it looks for one only once it can build. */
async function writeToBoard(order: Order, namedPort: string | undefined, baud: number): Promise<void> {
  const checkedPort = namedPort === undefined ? undefined : choosePort(namedPort, await listPorts());
  const [sdk, build] = prepare(order);
  const idf = await openIdf(process.env.IDF_PATH, sdk.wantedIdfVersion, order.board.chip);
  const port = checkedPort ?? choosePort(undefined, await listPorts());
  await build.flash(idf, port, baud);
  console.log(`Written to ${port}. To check the wiring or set the picture right, hold SHOOT while the board starts.`);
  if (order.debug) await build.attachDebugger(idf, port);
}

/** `rifle-range flash`. */
export default new Command("flash")
  .description("Build the firmware and write it to a board")
  .option("--board <board>", `${boardIds().join(", ")}, or a folder with a board's manifest.json`)
  .option("--port <port>", "The serial port, unless the board is on the only one")
  .option("--baud <speed>", `The speed of the upload (default: UPLOAD_SPEED, or ${UPLOAD_BAUD})`)
  .option("--debug", "Build for the xsbug debugger, and attach it")
  .option("--link-only", "Stop after the XS link, which needs no ESP-IDF, and print the size")
  .option(...WORLD_OPTION)
  .option(...ADD_OPTION)
  .option(...GAMES_OPTION)
  .action(async ({ board, port = process.env.UPLOAD_PORT || undefined, debug = false, linkOnly, ...rest }) => {
    if (board === undefined) throw new UserError(`Name a board with --board: ${boardIds().join(", ")}, or a folder.`);
    const contents = { files: filesOfWorldOption(rest.world), lineup: await openLineup(rest) };
    requireRoomForSaves(contents.lineup.games);
    await requireRoomForArt(contents.lineup);
    const order = { board: loadBoard(board), contents, debug };
    if (linkOnly) await printSize(order);
    else await writeToBoard(order, port, parseBaud(rest.baud ?? (process.env.UPLOAD_SPEED || String(UPLOAD_BAUD))));
  });
