import { Command } from "@commander-js/extra-typings";
import { MAX_TURNS } from "games/doctor-lucky/plan";
import { runLucky } from "tools/games/doctor-lucky/run";
import { withTerminal } from "tools/games/doctor-lucky/terminal";

/** An option as it was typed. One with no value is empty, so that a person is asked for it again. */
function typed(value: string | true | undefined): string | undefined {
  return value === true ? "" : value;
}

/** `rifle-range lucky`. */
export default new Command("lucky")
  .description("Play Doctor Lucky in the terminal")
  .option("--world [file]", "A world file, in place of the mansion")
  .option("--turns [count]", `The turn limit, from 1 to ${MAX_TURNS}`)
  .option("--seed [number]", "The same seed and entries give the same game")
  .action(({ world, turns, seed }) =>
    withTerminal((terminal) => runLucky(terminal, { world: typed(world), turns: typed(turns), seed: typed(seed) })),
  );
