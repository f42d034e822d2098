import { execaSync } from "execa";
import which from "which";

/** Where GNU Go is installed, if it is. Debian puts it in a folder that is often not on the path. */
export function findGnuGo(): string | undefined {
  return which.sync("gnugo", { nothrow: true }) ?? which.sync("/usr/games/gnugo", { nothrow: true }) ?? undefined;
}

/** Gives GNU Go some commands under this game's rules, and returns its answers. It throws if one fails. */
export function askGnuGo(program: string, commands: readonly string[], options: readonly string[] = []): string[] {
  const rules = ["--mode", "gtp", "--boardsize", "9", "--chinese-rules", "--positional-superko"];
  const run = execaSync(program, [...rules, ...options], { input: `${commands.join("\n")}\n` });
  const responses = run.stdout.split("\n\n");
  return commands.map((command, index) => {
    if (!responses[index]?.startsWith("=")) throw new Error(`gnugo answered "${command}" with "${responses[index]}"`);
    return responses[index].slice(1).trim();
  });
}
