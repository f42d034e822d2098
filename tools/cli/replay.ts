import { Console } from "node:console";
import { Command } from "@commander-js/extra-typings";
import { type Playback, playOnNode } from "sim/headless/play-replay";
import { readSaves, savesPaths, writeSaves } from "sim/headless/saves-folder";
import { tablesIn } from "sim/headless/score-tables";
import { writeScreens } from "sim/headless/screenshot";
import { BadFile } from "sim/soft/json-file";
import { quote } from "sim/soft/quote";
import { encodeAll, type Replay } from "sim/soft/replay";
import { MAX_REPLAY_BYTES, parseReplay } from "sim/soft/replay-file";
import { hashScreen } from "sim/soft/rgb565";
import type { Lineup } from "tools/added/lineup";
import { playOnXs } from "tools/sdk/xs-replay";
import { UserError } from "tools/system/user-error";
import { readUserFile, refuseOverwrite } from "tools/system/user-files";
import { ADD_OPTION, GAMES_OPTION, openLineup } from "./lineup-options";

/** Reads a replay file, or says what is wrong with it. */
function loadReplay(file: string, { games }: Lineup): Replay {
  try {
    return parseReplay(readUserFile(file, MAX_REPLAY_BYTES), games);
  } catch (error) {
    throw error instanceof BadFile ? new UserError(`${file} is not a replay: ${error.message}`) : error;
  }
}

/** What the command prints. */
function report({ status, screen, worstFrame, saves }: Playback, { games }: Lineup): object {
  return {
    score: status.score,
    over: status.over,
    screen: status.screen,
    best: status.best,
    records: status.records,
    tables: tablesIn(saves, games),
    screenHash: hashScreen(screen),
    worstFrame,
  };
}

/** `rifle-range replay`. */
export default new Command("replay")
  .description("Play a recording with no window, and print the result as JSON")
  .argument("<file>")
  .option("--engine <name>", "node, or xs for the real XS engine and Poco (Linux, needs the SDK)", "node")
  .option("--png <file>", "Write the last screen to this file")
  .option("--saves <folder>", "Keep the stored keys in this folder, one file each")
  .option(...ADD_OPTION)
  .option(...GAMES_OPTION)
  .action(async (file, { engine, png, saves: folder, ...options }) => {
    if (engine !== "node" && engine !== "xs") throw new UserError(`--engine must be node or xs, not ${quote(engine)}.`);
    const lineup = await openLineup(options);
    const loaded = loadReplay(file, lineup);
    const storedKeys = folder === undefined ? [] : savesPaths(folder);
    const inputs = [file, ...lineup.added.flatMap(({ bundle, mapFiles }) => [...bundle.inputs, ...mapFiles])];
    refuseOverwrite(png, [...inputs, ...storedKeys]);
    for (const path of storedKeys) refuseOverwrite(path, inputs);
    if (loaded.saves !== undefined && storedKeys.length > 0) {
      throw new UserError(`${file} brings its own saves, which would replace those in ${folder}. Use an empty folder.`);
    }
    const withSaves = {
      ...loaded,
      saves: loaded.saves ?? (folder === undefined ? undefined : encodeAll(readSaves(folder))),
    };
    // Standard output is for the result alone.
    const games = engine === "node" ? lineup.gamesPrintingTo(new Console(process.stderr)) : lineup.games;
    const onNode = (): Playback => lineup.explaining(() => playOnNode(withSaves, { games, assets: lineup.assets }));
    // XS's release build knows no lines, so Node goes first to name the place where a game throws or never ends.
    if (engine === "xs" && lineup.added.length > 0) onNode();
    const playback = engine === "xs" ? await playOnXs(withSaves, {}, lineup) : onNode();
    if (folder !== undefined) writeSaves(folder, playback.saves);
    if (png !== undefined) writeScreens(png, [playback.screen]);
    console.log(JSON.stringify(report(playback, lineup)));
  });
