import { Command } from "@commander-js/extra-typings";
import { type Playback, playOnNode } from "sim/headless/play-replay";
import { readSaves, writeSaves } from "sim/headless/saves-folder";
import { writeScreens } from "sim/headless/screenshot";
import { BadFile } from "sim/soft/json-file";
import { encodeAll, type Replay } from "sim/soft/replay";
import { parseReplay } from "sim/soft/replay-file";
import { hashScreen } from "sim/soft/rgb565";
import { playOnXs } from "tools/sdk/xs-replay";
import { UserError } from "tools/system/user-error";
import { readUserFile } from "tools/system/user-files";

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
    records: status.records,
    screenHash: hashScreen(screen),
    worstFrame: { pixels: most("pixels"), rectangles: most("rectangles") },
  };
}

/** `rifle-range replay`. */
export const replay = new Command("replay")
  .description("Play a recording with no window, and print the result as JSON")
  .argument("<file>")
  .option("--engine <name>", "node, or xs for the real XS engine and Poco (Linux, needs the SDK)", "node")
  .option("--png <file>", "Write the last screen to this file")
  .option("--saves <folder>", "Keep the stored keys in this folder, one file each")
  .action(async (file, { engine, png, saves: folder }) => {
    if (engine !== "node" && engine !== "xs") throw new UserError(`--engine must be node or xs, not "${engine}".`);
    const loaded = loadReplay(file);
    if (folder !== undefined && loaded.saves !== undefined && readSaves(folder).size > 0) {
      throw new UserError(`${file} brings its own saves, which would replace those in ${folder}. Use an empty folder.`);
    }
    const withSaves = {
      ...loaded,
      saves: loaded.saves ?? (folder === undefined ? undefined : encodeAll(readSaves(folder))),
    };
    const playback = engine === "xs" ? await playOnXs(withSaves) : playOnNode(withSaves);
    if (folder !== undefined) writeSaves(folder, playback.saves);
    if (png !== undefined) writeScreens(png, [playback.screen]);
    console.log(JSON.stringify(report(playback)));
  });
