import { join } from "node:path";
import { BadWorld, type CompiledWorld, MAX_WORLD_BYTES, WORLD_FILE } from "games/doctor-lucky/compiler/compile";
import { plainText } from "games/doctor-lucky/compiler/lines";
import { PROJECT_ROOT } from "sim/headless/project";
import { compileWorldFile } from "sim/soft/world-file";
import { UserError } from "tools/system/user-error";
import { readUserFile } from "tools/system/user-files";

/** The default world's file. */
export const MANSION_PATH: string = join(PROJECT_ROOT, "assets", "worlds", "mansion.txt");

/** Compiles a world file, or throws a `UserError` that says why not. */
export function loadWorld(path: string): CompiledWorld {
  if (path === "") throw new UserError("A world needs the name of its file.");
  try {
    return compileWorldFile(readUserFile(path, MAX_WORLD_BYTES));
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
