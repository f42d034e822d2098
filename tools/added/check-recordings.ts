import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { BadFile } from "sim/soft/json-file";
import type { Replay } from "sim/soft/replay";
import { MAX_REPLAY_BYTES, parseReplay } from "sim/soft/replay-file";
import { decodeText } from "sim/soft/user-text";
import { readUserFile } from "tools/system/user-files";
import type { AddedGame } from "./added-game";

/** The recordings in a game's folder, by path, and why any others cannot be played. */
export interface Recordings {
  readonly replays: ReadonlyMap<string, Replay>;
  readonly faults: readonly string[];
}

/** Every JSON file in a folder and below it, except those of packages and hidden ones. */
function jsonFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.isDirectory()) return jsonFilesIn(path);
    return /\.json$/i.test(entry.name) ? [path] : [];
  });
}

/** Whether a file is meant as a recording. This goes by its words, so that a damaged one is reported and not passed by. */
function looksLikeRecording(bytes: Uint8Array): boolean {
  const text = decodeText(bytes);
  return /"ticks"\s*:/.test(text) && /"(game|seed|events)"\s*:/.test(text);
}

/** Reads the recordings among the JSON files of a game's folder. */
export function findRecordings({ folder, bundle, definition }: AddedGame): Recordings {
  const replays = new Map<string, Replay>();
  const faults: string[] = [];
  for (const path of jsonFilesIn(folder).sort()) {
    if (bundle.inputs.includes(relative("", path))) continue;
    const bytes = readUserFile(path, MAX_REPLAY_BYTES);
    if (!looksLikeRecording(bytes)) continue;
    try {
      replays.set(path, parseReplay(bytes, [definition]));
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      faults.push(`${path} is not a recording of this game: ${error.message}. Mend it, or move it out of the folder.`);
    }
  }
  return { replays, faults };
}
