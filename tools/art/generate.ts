import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FONT_NAMES } from "engine/surface";
import { PROJECT_ROOT } from "sim/headless/project";
import { type Art, artFiles } from "./art-files";
import { fontFiles, fontLicence } from "./font-files";

/** Generated files, by their path from the project's root. */
export type GeneratedFiles = Map<string, Uint8Array | string>;

/** The folders of a directory of the project. */
function foldersOf(directory: string): string[] {
  const entries = readdirSync(join(PROJECT_ROOT, directory), { withFileTypes: true });
  return entries
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
}

/** The ids that have art: `arcade`, and each game. */
export function artIds(): string[] {
  return foldersOf("assets/art");
}

/** Runs one art source. */
export async function loadArt(id: string): Promise<Art> {
  const source: { default: Art } = await import(pathToFileURL(join(PROJECT_ROOT, "assets/art", id, "index.ts")).href);
  return source.default;
}

/** The sheet and the table of one art source. */
export async function generateArt(id: string): Promise<{ files: GeneratedFiles; flashBytes: number }> {
  const { sheet, table } = artFiles(id, await loadArt(id));
  const files: GeneratedFiles = new Map([[id === "arcade" ? "src/arcade/art.ts" : `src/games/${id}/art.ts`, table]]);
  return { files: files.set(`assets/generated/sheets/${id}.sheet`, sheet), flashBytes: sheet.length };
}

/** The fonts with their licence, and the manifest that names each game's folders, because mcconfig cannot search folders. */
export function generateShared(): GeneratedFiles {
  const files: GeneratedFiles = new Map();
  for (const name of FONT_NAMES) {
    const { fnt, png } = fontFiles(name);
    files.set(`assets/generated/fonts/${name}.fnt`, fnt).set(`assets/generated/fonts/${name}.png`, png);
  }
  files.set("assets/generated/fonts/OFL.txt", fontLicence());
  const folders = foldersOf("src/games")
    .flatMap((id) => [id, ...foldersOf(`src/games/${id}`).map((name) => `${id}/${name}`)])
    // The world compiler runs only on the host.
    .filter((folder) => folder !== "doctor-lucky/compiler");
  const modules = Object.fromEntries(folders.map((folder) => [`games/${folder}/*`, `./${folder}/*`]));
  return files.set("src/games/manifest.json", `${JSON.stringify({ modules }, undefined, 2)}\n`);
}
