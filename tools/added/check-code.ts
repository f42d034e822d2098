import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { CONSOLE_METHODS } from "sim/soft/added-game";
import { describeUnlistedUse, findUnlistedUses } from "tools/cartridge/unlisted";
import { inTemporaryFolder } from "tools/system/folders";
import { runTypeScript } from "tools/system/programs";
import { UserError } from "tools/system/user-error";
import type { AddedGame } from "./added-game";
import { ENTRY_FILE } from "./bundle";

const COUNT_TICKS = "A board has no clock. Count ticks in step(): there are TICKS_PER_SECOND in a second.";
const NO_LOCALES = "The firmware has no locales. Build the text yourself, and compare texts with < and >.";

/** What to write instead of the built-ins that people reach for most. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^Math\.random$/, "No two hosts would play alike. Use context.random.below(n), between(low, high) or pick(list)."],
  [/^(Date|performance|setTimeout|setInterval|requestAnimationFrame)$/, COUNT_TICKS],
  [/^(eval|Function)$/, "The firmware strips the compiler. Write the code out as a function."],
  [/^(Intl|toLocale\w+|localeCompare)$/, NO_LOCALES],
  [/^(Promise|async|await)$/, "A game cannot wait. Keep a state, and move it on in step()."],
  [/^console$/, `A game may call only ${CONSOLE_METHODS.map((name) => `console.${name}`).join(", ")}.`],
  [/^structuredClone$/, "A board does not have it. Copy with [...list] or { ...object }."],
  [/^localStorage$/, "A board does not have it. Use the game's record, or save()."],
  [/^normalize$/, "The firmware strips Unicode's tables. Write the text as it should be."],
];

/** Says where a game uses something that a board lacks. It finds uses that no mashing would reach. */
export async function findMissingBuiltIns(game: AddedGame): Promise<string[]> {
  const faults = (await findUnlistedUses(game)).map((use) => {
    const advice = ADVICE.find(([names]) => names.test(use.name))?.[1];
    return advice === undefined ? describeUnlistedUse(use) : `${use.place}: ${use.name}. ${advice}`;
  });
  return [...new Set(faults)];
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
