import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { PROJECT_ROOT } from "sim/headless/project";
import type { AddedGame } from "tools/added/added-game";
import { builtPart } from "tools/site/built-part";
import { readFolder } from "tools/system/folders";
import { UserError } from "tools/system/user-error";
import { refuseOverwrite } from "tools/system/user-files";
import { PAGE_START, packedPage } from "./page";
import { readSavesKey } from "./saves-key";

/** The generated files that the arcade's own screens draw with. */
const ARCADE_ASSETS = /^(fonts\/.*\.(fnt|png)|sheets\/arcade\.sheet)$/;

/**
 * The file that a game is packed into. An earlier packed page may be replaced. Any other file is replaced only if
 * `--out` names it, and never if it is one of the game's own.
 */
export function outputFor({ definition, folder, bundle }: AddedGame, out: string | undefined): string {
  const path = out ?? `${definition.id}.html`;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new UserError(`${path} is a folder. Give --out the name of a file.`);
  if (!stats?.isFile() || readFileSync(path, "latin1").startsWith(PAGE_START)) return path;
  const ownFiles = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  refuseOverwrite(path, [...bundle.inputs, ...ownFiles]);
  if (out !== undefined) return path;
  throw new UserError(`${path} exists, and "pack" did not write it. Move it, or name another file with --out.`);
}

/** The one file that holds a game, with its cartridge in base64 if it has one. */
export async function packGame(game: AddedGame, cartridge: string | undefined): Promise<string> {
  const generated = [...readFolder(join(PROJECT_ROOT, "assets", "generated"))];
  const files = new Map(generated.filter(([path]) => ARCADE_ASSETS.test(path)));
  files.set(`sheets/${game.name}.sheet`, game.sheet);
  const assets = Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")]));
  // The bundler's comments name folders on the maker's computer.
  const { code: script } = await transform(game.bundle.script, { minifyWhitespace: true });
  const savesKey = readSavesKey(game.folder);
  return packedPage(game.definition.title, { script, assets, savesKey, cartridge }, await builtPart("packed"));
}
