import type { CAC } from "cac";
import { textOption } from "tools/command-line";
import { worldFiles } from "tools/worlds/load";

/** The option of every command that builds the firmware. */
export const WORLD_OPTION = ["--world <file>", "Play Doctor Lucky in this world"] as const;

/** The files that `--world` adds to a build. */
export function filesOfWorldOption(cli: CAC): Record<string, Uint8Array> {
  const path = textOption(cli, "world");
  return path === undefined ? {} : worldFiles(path);
}
