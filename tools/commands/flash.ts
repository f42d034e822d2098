import type { CAC } from "cac";
import { BUDGETS } from "sim/headless/budgets";
import { boardIds, type CheckedBoard, loadBoard } from "tools/boards/board";
import { textOption, UserError } from "tools/command-line";
import { DeviceBuild } from "tools/sdk/device-build";
import { openIdf } from "tools/sdk/idf";
import { CONNECT_REMEDY, choosePort, listPorts } from "tools/sdk/ports";
import { requireSdk, type Sdk } from "tools/sdk/sdk";
import { filesOfWorldOption, WORLD_OPTION } from "./world-option";

/** The command's switches. */
interface Switches {
  readonly debug?: boolean;
  readonly linkOnly?: boolean;
}

/** What the command was asked to build. */
interface Order {
  readonly board: CheckedBoard;
  readonly files: Readonly<Record<string, Uint8Array>>;
  readonly debug: boolean;
}

/** Finds the SDK, and names the build. */
function prepare({ board, files, debug }: Order): [Sdk, DeviceBuild] {
  const sdk = requireSdk();
  console.log(`Building for ${JSON.stringify(board.name)} with Moddable SDK ${sdk.version}.`);
  return [sdk, new DeviceBuild(sdk, board, files, debug)];
}

/** Links the firmware, and prints its size. */
async function printSize(order: Order): Promise<void> {
  const { bytecodeBytes, assetBytes, totalBytes, preloadedBytes } = await prepare(order)[1].link();
  console.log(`Bytecode: ${bytecodeBytes} bytes\nAssets: ${assetBytes} bytes`);
  console.log(`Together: ${totalBytes} bytes, of a budget of ${BUDGETS.flashBytes}`);
  console.log(`Preloaded objects take another ${preloadedBytes} bytes.`);
}

/** Builds the firmware and writes it to the board on a port. */
async function flash(order: Order, port: string | undefined): Promise<void> {
  const [sdk, build] = prepare(order);
  const idf = await openIdf(process.env.IDF_PATH, sdk.wantedIdfVersion);
  if (port === undefined)
    throw new UserError(`There is no USB serial port. ${CONNECT_REMEDY} Or name one with --port.`);
  await build.flash(idf, port);
  console.log(`Written to ${port}. To check the wiring, hold SHOOT while the board starts.`);
  if (order.debug) await build.attachDebugger(idf, port);
}

/** Adds `rifle-range flash`. */
export function addFlashCommand(cli: CAC): void {
  cli
    .command("flash", "Build the firmware and write it to a board")
    .option("--board <board>", `${boardIds().join(", ")}, or a folder with a board's manifest.json`)
    .option("--port <port>", "The serial port, unless the board is on the only one")
    .option("--debug", "Build for the xsbug debugger, and attach it")
    .option("--link-only", "Stop after the XS link, which needs no ESP-IDF, and print the size")
    .option(...WORLD_OPTION)
    .action(async ({ debug = false, linkOnly = false }: Switches) => {
      const named = textOption(cli, "port") ?? (process.env.UPLOAD_PORT || undefined);
      const port = linkOnly ? undefined : choosePort(named, await listPorts());
      const wanted = textOption(cli, "board");
      if (wanted === undefined)
        throw new UserError(`Name a board with --board: ${boardIds().join(", ")}, or a folder.`);
      const order = { board: loadBoard(wanted), files: filesOfWorldOption(cli), debug };
      await (linkOnly ? printSize(order) : flash(order, port));
    });
}
