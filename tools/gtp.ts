import { createInterface } from "node:readline";
import { cac } from "cac";
import { runCommandLine, wholeOption } from "./command-line";
import { GtpEngine } from "./go/engine";
import { projectVersion } from "./project";

const MAX_SEED = 2 ** 31 - 1;

const cli = cac("npm run -s gtp --");
cli
  .command("", "Play 9x9 Go over the Go Text Protocol, on standard input and output")
  .option("--seed <number>", "Varies the computer's choice among similar moves (default: 1)")
  .action(async () => {
    const engine = new GtpEngine(wholeOption(cli, "seed", 0, MAX_SEED) ?? 1, projectVersion());
    for await (const line of createInterface({ input: process.stdin })) {
      process.stdout.write(engine.respond(line));
      if (engine.hasQuit) break;
    }
    // A controller may keep its end open after `quit`.
    process.stdin.destroy();
  });
await runCommandLine(cli);
