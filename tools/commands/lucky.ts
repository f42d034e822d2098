import type { CAC } from "cac";
import { MAX_TURNS } from "games/doctor-lucky/plan";
import { textOption, UserError } from "tools/command-line";
import { quoted } from "tools/lucky/dialogue";
import { runLucky } from "tools/lucky/run";
import { withTerminal } from "tools/lucky/terminal";

/** Adds `rifle-range lucky`. */
export function addLuckyCommand(cli: CAC): void {
  // The parser would end the command at a missing or negative value, which a person should be asked for again.
  const given = (name: string): string | undefined =>
    textOption(cli, name) ?? (cli.rawArgs.includes(`--${name}`) ? "" : undefined);
  cli
    .command("lucky", "Play Doctor Lucky in the terminal")
    .option("--world [file]", "A world file, in place of the mansion")
    .option("--turns [count]", `The turn limit, from 1 to ${MAX_TURNS}`)
    .option("--seed [number]", "The same seed and entries give the same game")
    .allowUnknownOptions()
    .action((parsed: Record<string, unknown>) => {
      const unknown = Object.keys(parsed).find((name) => !/^(--|world|turns|seed|\d)$/.test(name));
      if (unknown !== undefined) {
        throw new UserError(`There is no option ${quoted(unknown)}. The options are --world, --turns and --seed.`);
      }
      const options = { world: given("world"), turns: given("turns"), seed: given("seed") };
      return withTerminal((terminal) => runLucky(terminal, options));
    });
}
