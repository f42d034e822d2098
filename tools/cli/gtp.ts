import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Command } from "@commander-js/extra-typings";
import { PROJECT_ROOT, projectVersion } from "sim/headless/project";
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

/** What to tell a client that starts its engines with no shell, and in a folder of its own choosing. */
function describeSetup(seed: number): string {
  // Sabaki splits the arguments at spaces, and reads quotes and backslashes as JSON writes them.
  const script = JSON.stringify(join(PROJECT_ROOT, "tools", "rifle-range.js"));
  return `Path:      ${process.execPath}\nArguments: ${script} gtp --seed ${seed}`;
}

/** `npm run -s gtp`. */
export default new Command("gtp")
  .description("Play 9x9 Go over the Go Text Protocol, on standard input and output")
  .option("--seed <number>", "Varies the computer's choice among similar moves", wholeNumber("--seed", 0, MAX_SEED), 1)
  .option("--setup", "Print the path and the arguments to give a client such as Sabaki")
  .action(async ({ seed, setup }) => {
    if (setup) console.log(describeSetup(seed));
    else await pipeline(responses(new GtpEngine(seed, projectVersion())), process.stdout, { end: false });
  });
