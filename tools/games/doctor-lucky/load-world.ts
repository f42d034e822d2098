import { closeSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  BadWorld,
  type CompiledWorld,
  compileWorld,
  MAX_WORLD_BYTES,
  WORLD_FILE,
} from "games/doctor-lucky/compiler/compile";
import { plainText } from "games/doctor-lucky/compiler/lines";
import { PROJECT_ROOT } from "sim/headless/project";
import { UserError } from "tools/system/user-error";

/** The default world's file. */
export const MANSION_PATH: string = join(PROJECT_ROOT, "assets", "worlds", "mansion.txt");

/** Reads at most one byte more than a world may have, so that a huge file or an endless pipe is refused at once. */
function readStart(path: string): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) throw new BadWorld("there is no such file");
  if (stats.isDirectory()) throw new BadWorld("it is a folder, not a file");
  const bytes = new Uint8Array(MAX_WORLD_BYTES + 1);
  const descriptor = openSync(path, "r");
  try {
    for (let length = 0; ; ) {
      const count = readSync(descriptor, bytes, length, bytes.length - length, null);
      length += count;
      if (count === 0 || length === bytes.length) return bytes.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Compiles a world file, or throws a `UserError` that says why not. */
export function loadWorld(path: string): CompiledWorld {
  if (path === "") throw new UserError("A world needs the name of its file.");
  try {
    return compileWorld(readStart(path));
  } catch (error) {
    const isMendable = error instanceof BadWorld || (error instanceof Error && "code" in error);
    throw isMendable ? new UserError(plainText(`${path}: ${error.message}`)) : error;
  }
}

/** Prints a world's warnings on standard error. */
export function printWarnings(path: string, { warnings }: CompiledWorld): void {
  for (const warning of warnings) console.error(plainText(`${path}: warning: ${warning}`));
}

/** The files that put a world into a build. It prints any warnings. */
export function worldFiles(path: string): Record<string, Uint8Array> {
  const world = loadWorld(path);
  printWarnings(path, world);
  return { [WORLD_FILE]: world.bytes };
}
