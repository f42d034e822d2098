import { pipeline } from "node:stream/promises";
import { Command } from "@commander-js/extra-typings";
import { projectVersion } from "sim/headless/project";
import { GtpEngine } from "tools/games/go/engine";
import { readLines } from "tools/games/go/lines";
import { MAX_LINE_BYTES } from "tools/games/go/syntax";
import { wholeNumber } from "./command-line";

const MAX_SEED = 2 ** 31 - 1;

/** The engine's response to each line of standard input, up to `quit`. */
async function* responses(engine: GtpEngine): AsyncGenerator<string> {
  // Leaving the loop closes the input, which a controller may keep open after `quit`.
  for await (const line of readLines(process.stdin, MAX_LINE_BYTES)) {
    yield engine.respond(line);
    if (engine.hasQuit) return;
  }
}

/** `npm run -s gtp`. */
export default new Command("gtp")
  .description("Play 9x9 Go over the Go Text Protocol, on standard input and output")
  .option("--seed <number>", "Varies the computer's choice among similar moves", wholeNumber("--seed", 0, MAX_SEED), 1)
  .action(({ seed }) => pipeline(responses(new GtpEngine(seed, projectVersion())), process.stdout, { end: false }));
