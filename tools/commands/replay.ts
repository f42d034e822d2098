import type { CAC } from "cac";
import { BadFile } from "sim/headless/json-file";
import { type Playback, playOnNode } from "sim/headless/play-replay";
import { encodeAll, type Replay } from "sim/headless/replay";
import { parseReplay } from "sim/headless/replay-file";
import { hashScreen } from "sim/headless/rgb565";
import { writeScreens } from "sim/headless/screenshot";
import { readUserFile, textOption, UserError } from "tools/command-line";
import { readSaves, writeSaves } from "tools/saves-folder";
import { playOnXs } from "tools/sdk/xs-replay";

/** Reads a replay file, or says what is wrong with it. */
function loadReplay(file: string): Replay {
  try {
    return parseReplay(readUserFile(file));
  } catch (error) {
    throw error instanceof BadFile ? new UserError(`${file} is not a replay: ${error.message}`) : error;
  }
}

/** What the command prints. */
function report({ status, screen, frames }: Playback): object {
  const most = (key: "pixels" | "rectangles"): number =>
    frames.reduce((worst, frame) => Math.max(worst, frame[key]), 0);
  return {
    score: status.score,
    over: status.over,
    screen: status.screen,
    best: status.best,
    screenHash: hashScreen(screen),
    worstFrame: { pixels: most("pixels"), rectangles: most("rectangles") },
  };
}

/** Adds `rifle-range replay`. */
export function addReplayCommand(cli: CAC): void {
  cli
    .command("replay <file>", "Play a recording with no window, and print the result as JSON")
    .option("--engine <name>", "node, or xs for the real XS engine and Poco (Linux, needs the SDK)", {
      default: "node",
    })
    .option("--png <file>", "Write the last screen to this file")
    .option("--saves <folder>", "Keep the stored keys in this folder, one file each")
    .action(async (file: string) => {
      const engine = textOption(cli, "engine") ?? "node";
      const [png, folder] = [textOption(cli, "png"), textOption(cli, "saves")];
      if (engine !== "node" && engine !== "xs") throw new UserError(`--engine must be node or xs, not "${engine}".`);
      const loaded = loadReplay(file);
      if (folder !== undefined && loaded.saves !== undefined && readSaves(folder).size > 0) {
        throw new UserError(
          `${file} brings its own saves, which would replace those in ${folder}. Use an empty folder.`,
        );
      }
      const replay = {
        ...loaded,
        saves: loaded.saves ?? (folder === undefined ? undefined : encodeAll(readSaves(folder))),
      };
      const playback = engine === "xs" ? await playOnXs(replay) : playOnNode(replay);
      if (folder !== undefined) writeSaves(folder, playback.saves);
      if (png !== undefined) writeScreens(png, [playback.screen]);
      console.log(JSON.stringify(report(playback)));
    });
}
