import { existsSync } from "node:fs";
import { SourceMap } from "node:module";
import { join, relative, resolve } from "node:path";
import { type BuildFailure, type BuildOptions, build, formatMessages, type Plugin } from "esbuild";
import { ENGINE_MODULE } from "sim/soft/added-game";
import { decodeText } from "sim/soft/user-text";
import { UserError } from "tools/system/user-error";
import { readUserFile } from "tools/system/user-files";

/** The file that a game's folder starts from. */
export const ENTRY_FILE = "game.ts";

/** A game's code as one script, and the way back to its own files. */
export class Bundle {
  private readonly map: SourceMap;

  /** Keeps a script with the text of its source map. */
  constructor(
    private readonly folder: string,
    readonly script: string,
    readonly mapText: string,
    /** The files that it was made from. */
    readonly inputs: readonly string[],
  ) {
    this.map = new SourceMap(JSON.parse(mapText));
  }

  /** The file and line of the game's own that a place in the script came from. Both count from 0. */
  placeOf(line: number, column: number): string | undefined {
    const entry = this.map.findEntry(line, column);
    if (!("originalSource" in entry)) return undefined;
    return `${join(this.folder, entry.originalSource)}:${entry.originalLine + 1}`;
  }

  /** The same, for a character of the script. */
  placeAt(offset: number): string | undefined {
    const lines = this.script.slice(0, offset).split("\n");
    return this.placeOf(lines.length - 1, lines[lines.length - 1].length);
  }
}

/** Leaves the engine to the host, and turns each PNG and each map into a module. */
function gameImports(assetModule: (path: string) => string): Plugin {
  return {
    name: "game",
    setup(bundler) {
      bundler.onResolve({ filter: /^(rifle-range|engine)(\/|$)/ }, ({ path }) =>
        path === ENGINE_MODULE
          ? { path, external: true }
          : { errors: [{ text: `A game imports the engine from "${ENGINE_MODULE}".` }] },
      );
      bundler.onLoad({ filter: /\.(png|PNG|tm[xj]|TM[XJ])$/ }, ({ path }) => ({ contents: assetModule(path) }));
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({ contents: decodeText(readUserFile(path)), loader: "ts" }));
    },
  };
}

/** Bundles the game in a folder. A mistake in its code throws a `UserError` that shows the line. */
export async function bundleGame(
  folder: string,
  assetModule: (path: string) => string,
  options: Pick<BuildOptions, "format" | "define">,
): Promise<Bundle> {
  if (!existsSync(join(folder, ENTRY_FILE))) {
    throw new UserError(`There is no ${join(folder, ENTRY_FILE)}. "rifle-range new ID" makes a game's folder.`);
  }
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [resolve(folder, ENTRY_FILE)],
    outfile: resolve(folder, "game.js"),
    absWorkingDir: process.cwd(),
    bundle: true,
    write: false,
    metafile: true,
    sourcemap: "external",
    platform: "neutral",
    target: "es2023",
    logLevel: "silent",
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    plugins: [gameImports(assetModule)],
  }).catch(async ({ errors }: BuildFailure) => {
    const messages = await formatMessages(errors.slice(0, 5), { kind: "error", color: false });
    throw new UserError(messages.join("").trimEnd());
  });
  const [map, script] = outputFiles;
  const inputs = Object.keys(metafile.inputs).map((path) => relative("", path));
  return new Bundle(folder, script.text, map.text, inputs);
}
