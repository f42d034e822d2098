import { worldFiles } from "tools/games/doctor-lucky/load-world";

/** The option of every command that builds the firmware. */
export const WORLD_OPTION = ["--world <file>", "Play Doctor Lucky in this world"] as const;

/** The files that `--world` adds to a build. */
export function filesOfWorldOption(path: string | undefined): Record<string, Uint8Array> {
  return path === undefined ? {} : worldFiles(path);
}
