import { existsSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { type FileSet, inTemporaryFolder, readFolder } from "tools/system/folders";

/**
 * The script of the install page or of a packed game, with the licences of all that is in it.
 * A checkout builds it, and a package brings it.
 */
export async function builtPart(mode: "installer" | "packed"): Promise<FileSet> {
  const configFile = join(PROJECT_ROOT, "vite.config.ts");
  if (!existsSync(configFile)) return readFolder(join(PROJECT_ROOT, "bundle", mode));
  return inTemporaryFolder(async (outDir) => {
    await (await import("vite")).build({ configFile, mode, logLevel: "warn", build: { outDir } });
    return readFolder(outDir);
  });
}
