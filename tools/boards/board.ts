import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { BadFile } from "sim/soft/json-file";
import type { FileSet } from "tools/system/folders";
import { UserError } from "tools/system/user-error";
import type { ChipId } from "./chips";
import { unreadKeys, valueFaults } from "./defines";
import { type BoardManifest, parseBoardManifest } from "./manifest";
import { MergedManifest } from "./merge";
import { partFaults } from "./part-check";
import { pinFaults } from "./pin-check";
import { registerFaults } from "./register-check";

const BOARDS_FOLDER = join(PROJECT_ROOT, "src", "boards");
const MANIFEST = "manifest.json";

/** The id under which a user's own folder is built. mcconfig would lower-case its real path. */
const OWN_BOARD_ID = "own";

/** A board whose manifest has been checked. */
export interface CheckedBoard {
  readonly id: string;
  readonly name: string;
  /** One sentence, to pick the board by. */
  readonly description: string;
  readonly chip: ChipId;
  readonly manifest: BoardManifest;
  /** Its manifests, and any scripts beside them. */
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

/** Reads a board and checks it, or says what is wrong with it. */
export function loadBoard(idOrFolder: string): CheckedBoard {
  const path = join(folderOf(idOrFolder), MANIFEST);
  const refuse = (faults: readonly string[]): void => {
    if (faults.length > 0) throw new UserError([`${path} cannot work:`, ...faults].join("\n  "));
  };
  try {
    const merged = new MergedManifest(path);
    // First, since a misspelt key also leaves the right one missing.
    refuse(merged.ownParts.flatMap(unreadKeys));
    const manifest = parseBoardManifest(merged);
    refuse(valueFaults(merged.defines));
    refuse([...partFaults(manifest), ...pinFaults(manifest), ...registerFaults(manifest.defines.ili9341)]);
    const id = boardIds().includes(idOrFolder) ? idOrFolder : OWN_BOARD_ID;
    const { name, description = `A board that calls itself ${name}.` } = manifest.config.board;
    return { id, name, description, chip: manifest.chip, manifest, files: merged.files };
  } catch (error) {
    throw error instanceof BadFile ? new UserError(`${path} is not a board: ${error.message}`) : error;
  }
}
