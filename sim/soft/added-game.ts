import type { GameDefinition } from "engine/game";
import * as engine from "rifle-range/engine";

/** What a game from outside calls the engine. */
export const ENGINE_MODULE = "rifle-range/engine";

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
}

/** The element of the page that holds its `PageLineup`, and the address that says when there is a new one. */
export const LINEUP_ELEMENT = "lineup";
export const CHANGES_PATH = "changes";

/** Runs a game's bundled script afresh, on this program's own engine. */
export function runScript(script: string): GameModule {
  const module: { exports: { default: GameDefinition } } & Pick<GameModule, "variables"> = Object.create(null);
  new Function("require", "module", script)(() => engine, module);
  return { definition: module.exports.default, variables: module.variables };
}
