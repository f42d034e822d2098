import type { GameDefinition } from "engine/game";
import * as engine from "rifle-range/engine";
import { Probes, withinWorkLimit } from "./probes";

/** What a game from outside calls the engine. */
export const ENGINE_MODULE = "rifle-range/engine";

/** What a game's script calls its `Probes`. */
export const PROBES_NAME = "__probes";

/** The methods of `console` that a game may call. */
export const CONSOLE_METHODS = ["log", "info", "warn", "error", "debug"] as const;

/** Where a game's `console` prints. */
export type GameConsole = Pick<Console, (typeof CONSOLE_METHODS)[number]>;

/** What running a game's script leaves behind. */
export interface GameModule {
  readonly definition: GameDefinition;
  /** Every variable at the top of the game's files, by name. */
  variables(): Record<string, unknown>;
}

/** What `play` tells the page, when it is not to show the built-in games alone. */
export interface PageLineup {
  /** The ids of the built-in games to keep. */
  readonly builtIn: readonly string[];
  /** Each added game's script, the name of its sheet, and that sheet in base64. */
  readonly added: readonly { script: string; name: string; sheet: string }[];
  /** The id of the game to go straight into. */
  readonly start?: string;
  /** Why the added games could not be built. */
  readonly error?: string;
  /** What the type checker said of them. They play all the same. */
  readonly typeErrors?: readonly string[];
}

/** The element of the page that holds its `PageLineup`, and the address that says when there is a new one. */
export const LINEUP_ELEMENT = "lineup";
export const CHANGES_PATH = "changes";

/** The address that is given an error's stack, and answers with the game's own file and line. */
export const PLACE_PATH = "place";

/** Runs a game's bundled script afresh, on this program's own engine. */
export function runScript(
  script: string,
  output: GameConsole = console,
  probes = new Probes(script.length),
): GameModule {
  const module: { exports: { default: GameDefinition } } & Pick<GameModule, "variables"> = Object.create(null);
  const run = new Function("require", "module", "console", PROBES_NAME, script);
  withinWorkLimit(() => run(() => engine, module, output, probes));
  return { definition: module.exports.default, variables: module.variables };
}
