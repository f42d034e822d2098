import { existsSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { type FileSet, inTemporaryFolder, readFolder } from "tools/system/folders";

/** ESP Web Tools, bundled, with the licences of all that is in it. A checkout builds it, and a package brings it. */
export async function installerFiles(): Promise<FileSet> {
  const configFile = join(PROJECT_ROOT, "vite.config.ts");
  if (!existsSync(configFile)) return readFolder(join(PROJECT_ROOT, "bundle", "installer"));
  return inTemporaryFolder(async (outDir) => {
    await (await import("vite")).build({ configFile, mode: "installer", logLevel: "warn", build: { outDir } });
    return readFolder(outDir);
  });
}
