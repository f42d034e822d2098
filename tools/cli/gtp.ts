import { createInterface } from "node:readline";
import { Command } from "@commander-js/extra-typings";
import { projectVersion } from "sim/headless/project";
import { GtpEngine } from "tools/games/go/engine";
import { wholeNumber } from "./command-line";

const MAX_SEED = 2 ** 31 - 1;

/** `npm run -s gtp`. */
export default new Command("gtp")
  .description("Play 9x9 Go over the Go Text Protocol, on standard input and output")
  .option("--seed <number>", "Varies the computer's choice among similar moves", wholeNumber("--seed", 0, MAX_SEED), 1)
  .action(async ({ seed }) => {
    const engine = new GtpEngine(seed, projectVersion());
    for await (const line of createInterface({ input: process.stdin })) {
      process.stdout.write(engine.respond(line));
      if (engine.hasQuit) break;
    }
    // A controller may keep its end open after `quit`.
    process.stdin.destroy();
  });
