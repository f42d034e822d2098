import type { CAC } from "cac";
import { BUDGETS } from "sim/headless/budgets";
import { boardIds, loadBoard } from "tools/boards/board";
import { textOption, UserError } from "tools/command-line";
import { DeviceBuild } from "tools/sdk/device-build";
import { requireSdk } from "tools/sdk/sdk";
import { filesOfWorldOption, WORLD_OPTION } from "./world-option";

/** The command's switches. */
interface Switches {
  readonly debug?: boolean;
  readonly linkOnly?: boolean;
}

/** The serial port that was asked for. The SDK's makefiles paste it into commands, so it must be a plain name. */
function portOption(cli: CAC): string | undefined {
  const port = textOption(cli, "port");
  if (port === undefined || /^[\w/.:@+-]+$/.test(port)) return port;
  throw new UserError(`--port must be a serial port, such as /dev/ttyUSB0 or COM3, not "${port}".`);
}

/** Adds `rifle-range flash`. */
export function addFlashCommand(cli: CAC): void {
  cli
    .command("flash", "Build the firmware and write it to a board")
    .option("--board <board>", `${boardIds().join(", ")}, or a folder with a board's manifest.json`)
    .option("--port <port>", "The serial port, if the SDK cannot find it")
    .option("--debug", "Build for the xsbug debugger, and attach it")
    .option("--link-only", "Stop after the XS link, which needs no ESP-IDF, and print the size")
    .option(...WORLD_OPTION)
    .action(({ debug = false, linkOnly = false }: Switches) => {
      const wanted = textOption(cli, "board");
      if (wanted === undefined)
        throw new UserError(`Name a board with --board: ${boardIds().join(", ")}, or a folder.`);
      const [board, port, files] = [loadBoard(wanted), portOption(cli), filesOfWorldOption(cli)];
      const sdk = requireSdk();
      console.log(`Building for ${JSON.stringify(board.name)} with Moddable SDK ${sdk.version}.`);
      const build = new DeviceBuild(sdk, board, files, debug);
      if (!linkOnly) {
        build.flash(port);
        console.log("Done. To check the wiring, hold SHOOT while the board starts.");
        return;
      }
      const { bytecodeBytes, assetBytes, totalBytes, preloadedBytes } = build.link();
      console.log(`Bytecode: ${bytecodeBytes} bytes\nAssets: ${assetBytes} bytes`);
      console.log(`Together: ${totalBytes} bytes, of a budget of ${BUDGETS.flashBytes}`);
      console.log(`Preloaded objects take another ${preloadedBytes} bytes.`);
    });
}
