import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { decodeText } from "sim/soft/user-text";
import type { Lineup } from "tools/added/lineup";
import { type FileSet, inTemporaryFolder, readFolder } from "tools/system/folders";
import { runTypeScript } from "tools/system/programs";

const FOLDERS = ["src", "assets/generated"];

/** Doctor Lucky's worlds are compiled on the computer, and never on the board. */
const WORLD_COMPILER = "src/games/doctor-lucky/compiler/";

/** What the firmware is built from, with any extra folders of the project, by path from the project's root. */
export function firmwareSources(extraFolders: readonly string[] = []): FileSet {
  const files: FileSet = new Map();
  for (const name of ["main.ts", "manifest.json"]) files.set(name, readFileSync(join(PROJECT_ROOT, name)));
  for (const folder of [...FOLDERS, ...extraFolders]) {
    for (const [path, bytes] of readFolder(join(PROJECT_ROOT, folder))) files.set(`${folder}/${path}`, bytes);
  }
  for (const path of files.keys()) if (path.startsWith(WORLD_COMPILER)) files.delete(path);
  return files;
}

/** What the user wants in a build, besides the arcade as it comes. */
export interface Contents {
  /** Resources, which a game reads with `context.file`. */
  readonly files?: Readonly<Record<string, Uint8Array>>;
  readonly lineup?: Lineup;
}

/** The firmware's sources, with the user's games and files. */
export async function sourcesWith({ files = {}, lineup }: Contents): Promise<FileSet> {
  const sources = firmwareSources();
  await lineup?.applyTo(sources);
  if (Object.keys(files).length === 0) return sources;
  for (const [name, bytes] of Object.entries(files)) sources.set(`user/${name}`, bytes);
  const manifest = JSON.parse(decodeText(sources.get("manifest.json") as Uint8Array));
  manifest.data["*"].push("./user/*");
  return sources.set("manifest.json", Buffer.from(JSON.stringify(manifest)));
}

/**
 * The same files with JavaScript in place of TypeScript. mcconfig would start the compiler once for
 * each file, and need it on the PATH. One run here takes a second instead of minutes.
 */
export function compileSources(sources: FileSet): Promise<FileSet> {
  const isTypeScript = (path: string): boolean => path.endsWith(".ts");
  return inTemporaryFolder(async (output) => {
    const compilerOptions = {
      target: "es2025",
      module: "preserve",
      types: [],
      noCheck: true,
      noResolve: true,
      isolatedModules: true,
      rootDir: PROJECT_ROOT,
      outDir: join(output, "js"),
    };
    const files = [...sources.keys()].filter(isTypeScript).map((path) => join(PROJECT_ROOT, path));
    writeFileSync(join(output, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
    await runTypeScript(["-p", output]);
    return new Map([...[...sources].filter(([path]) => !isTypeScript(path)), ...readFolder(join(output, "js"))]);
  });
}
