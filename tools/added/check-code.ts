import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { inTemporaryFolder } from "tools/system/folders";
import { runTypeScript } from "tools/system/programs";
import { UserError } from "tools/system/user-error";
import type { AddedGame } from "./added-game";
import { ENTRY_FILE } from "./bundle";

const COUNT_TICKS = "A board has no clock. Count ticks in step(): there are TICKS_PER_SECOND in a second.";
const NO_COMPILER = "The firmware strips the compiler. Write the code out as a function.";
const NO_LOCALES = "The firmware has no locales. Build the text yourself, and compare texts with < and >.";
const NOT_ON_A_BOARD = "A board does not have it. Take it out.";
const NO_WAITING = "A game cannot wait. Keep a state, and move it on in step().";

/** Globals that work in a browser and not on a board, and what to write instead. */
const GLOBALS: Readonly<Record<string, string>> = {
  "Math.random": "No two hosts would play alike. Use context.random.below(n), between(low, high) or pick(list).",
  Date: COUNT_TICKS,
  performance: COUNT_TICKS,
  setTimeout: COUNT_TICKS,
  setInterval: COUNT_TICKS,
  requestAnimationFrame: COUNT_TICKS,
  eval: NO_COMPILER,
  Function: NO_COMPILER,
  Intl: NO_LOCALES,
  Promise: NO_WAITING,
  console: "A board has no console. Show the value with a label, or take it out.",
  structuredClone: "A board does not have it. Copy with [...list] or { ...object }.",
  localStorage: "A board does not have it. Use the game's record, or save().",
  ...Object.fromEntries(
    ["window", "document", "fetch", "process", "crypto", "WebAssembly", "TextDecoder", "TextEncoder"].map((name) => [
      name,
      NOT_ON_A_BOARD,
    ]),
  ),
};

/** The same for methods, which are known by their names alone. */
const METHODS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\.)(toLocale\w+|localeCompare)(?=\()/g, NO_LOCALES],
  [/(?<=\.)normalize(?=\("NFK?[CD]"\))/g, "The firmware strips Unicode's tables. Write the text as it should be."],
];

/** Says where a game uses something that a board lacks. It finds uses that no mashing would reach. */
export async function findMissingBuiltIns(game: AddedGame): Promise<string[]> {
  // The bundler knows a global from a local of the same name, and from a word in a text.
  const names = Object.keys(GLOBALS);
  const marks = names.flatMap((name, index) =>
    [name, `globalThis.${name}`].map((each) => [each, `__missing${index}_`]),
  );
  const bundle = await game.asModule(Object.fromEntries(marks));
  const uses = [...bundle.script.matchAll(/__missing(\d+)_/g)].map((match) => {
    const name = names[Number(match[1])];
    return { at: match.index, name, advice: GLOBALS[name] };
  });
  for (const [pattern, advice] of METHODS) {
    for (const match of bundle.script.matchAll(pattern)) uses.push({ at: match.index, name: match[0], advice });
  }
  return [...new Set(uses.map(({ at, name, advice }) => `${bundle.placeAt(at)}: ${name}. ${advice}`))];
}

/** The type checker's complaints about a game's code. Its tests are left to vitest. */
export function findTypeErrors(folder: string): Promise<string[]> {
  return inTemporaryFolder(async (scratch) => {
    const settings = { extends: join(PROJECT_ROOT, "tsconfig.game.json"), include: [resolve(folder, ENTRY_FILE)] };
    writeFileSync(join(scratch, "tsconfig.json"), JSON.stringify(settings));
    try {
      await runTypeScript(["-p", scratch, "--pretty", "false"]);
      return [];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const [, ...said] = error.message.replace(/\((\d+),\d+\): error/g, ":$1:").split("\n");
      return said.length > 0 ? said : [error.message];
    }
  });
}
