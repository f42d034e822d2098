import { Console } from "node:console";
import { relative } from "node:path";
import { Writable } from "node:stream";
import type { GameDefinition } from "engine/game";
import { OutOfTime, withinTimeLimit } from "sim/headless/time-limit";
import { CONSOLE_METHODS, type GameConsole, type GameModule, runScript } from "sim/soft/added-game";
import { Probes, workSoFar } from "sim/soft/probes";
import { SheetBuilder } from "tools/art/sheet-builder";
import { importMap } from "tools/maps/import-map";
import { mapModule } from "tools/maps/map-module";
import { UserError } from "tools/system/user-error";
import { type Bundle, bundleGame } from "./bundle";
import { checkDefinition } from "./definition";
import { pngModuleText, readPngArt } from "./png-art";
import { ProbedScript } from "./probed-script";

/** `new Function` puts two lines before a script. */
const WRAPPER_LINES = 2;

/** A board has no console, so there each of its methods becomes a built-in function that does nothing with its arguments. */
const NO_CONSOLE = Object.fromEntries(CONSOLE_METHODS.map((name) => [`console.${name}`, "Boolean"]));

/** A console that prints nothing. */
const SILENCE: GameConsole = new Console(new Writable({ write: (_text, _encoding, done) => done() }));

/** A game from a folder of the user's, built and loaded. */
export class AddedGame {
  readonly definition: GameDefinition;
  /** What Node and browsers run. */
  readonly script: string;
  readonly probed: ProbedScript;
  /** What every load of it in this program has run. */
  readonly probes: Probes;

  /** Loads a bundle. `name` is that of its sheet and of its module in the firmware. */
  private constructor(
    readonly folder: string,
    readonly name: string,
    readonly bundle: Bundle,
    readonly sheet: Uint8Array,
    private readonly assetModule: (path: string) => string,
    /** What was guessed about the frames of its art. */
    readonly notes: readonly string[],
    /** Its maps, with their tilesets, templates and images, which the bundler does not know of. */
    readonly mapFiles: readonly string[],
  ) {
    // The bundler starts each variable at the top of a file with `var`, and its own with two underscores.
    const variables = [...bundle.script.matchAll(/^var ((?!__)[\w$]+)/gm)].map((match) => match[1]);
    const reveal = `module.variables = () => ({ ${variables.map((each) => `${each}: typeof ${each} === "undefined" ? 0 : ${each}`)} });`;
    this.probed = new ProbedScript(bundle.script);
    this.probes = new Probes(bundle.script.length);
    this.script = `${this.probed.text}\n${reveal}\n//# sourceURL=${name}.js`;
    this.definition = checkDefinition(folder, this.load().definition);
  }

  /** Builds the game in a folder, as the nth that is added. */
  static async open(folder: string, index = 0, name = `added${index}`): Promise<AddedGame> {
    // All of its pictures share one sheet, so a first pass only finds them.
    const found = new Set<string>();
    const notePath = (path: string): string => {
      found.add(path);
      return "export const frames = [], tags = {}; export default 0;";
    };
    await bundleGame(folder, notePath, { format: "cjs" });
    const builder = new SheetBuilder(name);
    const notes: string[] = [];
    const mapFiles: string[] = [];
    const moduleOf = (path: string): string => {
      if (!/\.png$/i.test(path)) return mapModule(importMap(path, builder, mapFiles));
      const art = readPngArt(path);
      if (art.note) notes.push(art.note);
      return pngModuleText(art, builder);
    };
    const modules = new Map([...found].sort().map((path) => [path, moduleOf(relative("", path))]));
    const sheet = builder.finish();
    const assetModule = (path: string): string => modules.get(path) ?? "";
    const bundle = await bundleGame(folder, assetModule, { format: "cjs" });
    return new AddedGame(folder, name, bundle, sheet, assetModule, notes, mapFiles);
  }

  /** Runs its script afresh. */
  load(output: GameConsole = SILENCE): GameModule {
    try {
      return withinTimeLimit(() => runScript(this.script, output, this.probes));
    } catch (error) {
      throw new UserError(`${this.placeOfError(error) ?? this.folder}: while loading: ${error}`);
    }
  }

  /** Bundles it again as a module, for XS, with some globals replaced if need be. */
  asModule(define?: Record<string, string>): Promise<Bundle> {
    return bundleGame(this.folder, this.assetModule, { format: "esm", define: { ...define, ...NO_CONSOLE } });
  }

  /** The game's own file and line that an error came from, if it did. */
  placeOfError(error: unknown): string | undefined {
    if (!(error instanceof OutOfTime)) return error instanceof Error ? this.placeOfStack(error.stack ?? "") : undefined;
    const last = this.probes.lastRun.indexOf(workSoFar());
    return last < 0 ? undefined : this.bundle.placeAt(last);
  }

  /** The same for the text of a stack, from Node or from a browser. */
  placeOfStack(stack: string): string | undefined {
    const frame = stack.match(new RegExp(`\\b${this.name}\\.js:(\\d+):(\\d+)`));
    if (frame === null) return undefined;
    return this.bundle.placeAt(this.probed.plainOffsetOf(Number(frame[1]) - 1 - WRAPPER_LINES, Number(frame[2]) - 1));
  }
}
