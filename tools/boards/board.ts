import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { BadFile } from "sim/soft/json-file";
import { decodeText } from "sim/soft/user-text";
import type { FileSet } from "tools/system/folders";
import { UserError } from "tools/system/user-error";
import { readUserFile } from "tools/system/user-files";
import { parseBoardManifest } from "./manifest";
import { pinFaults } from "./pin-check";

const BOARDS_FOLDER = join(PROJECT_ROOT, "src", "boards");
const MANIFEST = "manifest.json";

/** The id under which a user's own folder is built. mcconfig would lower-case its real path. */
const OWN_BOARD_ID = "own";

/** A board whose pins have been checked. */
export interface CheckedBoard {
  readonly id: string;
  readonly name: string;
  /** Its manifest, and any scripts beside it. */
  readonly files: FileSet;
}

/** The ids of the boards that come with the arcade. */
export function boardIds(): string[] {
  return readdirSync(BOARDS_FOLDER)
    .filter((id) => existsSync(join(BOARDS_FOLDER, id, MANIFEST)))
    .sort();
}

/** The folder of a board that is named by its id, its folder or its manifest. */
function folderOf(idOrFolder: string): string {
  if (boardIds().includes(idOrFolder)) return join(BOARDS_FOLDER, idOrFolder);
  const folder = basename(idOrFolder) === MANIFEST ? dirname(idOrFolder) : idOrFolder;
  if (folder !== "" && existsSync(join(folder, MANIFEST))) return folder;
  throw new UserError(
    `There is no board "${idOrFolder}", and no such folder with a ${MANIFEST}. Known boards: ${boardIds().join(", ")}.`,
  );
}

/** Reads a board and checks its pins, or says what is wrong with it. */
export function loadBoard(idOrFolder: string): CheckedBoard {
  const folder = folderOf(idOrFolder);
  const path = join(folder, MANIFEST);
  const bytes = readUserFile(path);
  try {
    const manifest = parseBoardManifest(bytes);
    const faults = pinFaults(manifest);
    if (faults.length > 0) throw new UserError([`${path} cannot work:`, ...faults].join("\n  "));
    // mcconfig reads only UTF-8 with no byte-order mark.
    const files: FileSet = new Map([[MANIFEST, Buffer.from(decodeText(bytes))]]);
    for (const name of readdirSync(folder)) if (name.endsWith(".js")) files.set(name, readFileSync(join(folder, name)));
    return { id: boardIds().includes(idOrFolder) ? idOrFolder : OWN_BOARD_ID, name: manifest.config.board.name, files };
  } catch (error) {
    throw error instanceof BadFile ? new UserError(`${path} is not a board: ${error.message}`) : error;
  }
}
