import { readFileSync, statSync } from "node:fs";
import type { CAC } from "cac";

/** A failure that the user can mend. It is shown as its message alone, with no stack trace. */
export class UserError extends Error {}

/** Whether an error is the user's to mend: ours, the argument parser's, or the file system's. */
function isUserFacing(error: unknown): error is Error {
  return error instanceof UserError || (error instanceof Error && (error.name === "CACError" || "syscall" in error));
}

/** Runs a command line, and turns a mendable failure into a message and exit status 1. */
export async function runCommandLine(cli: CAC): Promise<void> {
  try {
    cli.help().parse(process.argv, { run: false });
    // A word that names no command would otherwise go to the default one, as an argument.
    const [word] = cli.args;
    if (cli.matchedCommand && !cli.matchedCommandName && cli.commands.length > 1 && word !== undefined) {
      throw new UserError(`There is no command "${word}". Known: ${cli.commands.map(({ name }) => name).join(", ")}.`);
    }
    await cli.runMatchedCommand();
  } catch (error) {
    if (!isUserFacing(error)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/**
 * An option's value as it was typed, or undefined if it was not given. The parser would turn a file
 * named 007 into the number 7, and a repeated option into a list.
 */
export function textOption(cli: CAC, name: string): string | undefined {
  const args = cli.rawArgs;
  const at = args.findLastIndex((word) => word === `--${name}` || word.startsWith(`--${name}=`));
  if (at < 0) return undefined;
  return args[at] === `--${name}` ? args[at + 1] : args[at].slice(name.length + 3);
}

/** An option that must be a whole number between two limits, or undefined if it was not given. */
export function wholeOption(cli: CAC, name: string, low: number, high: number): number | undefined {
  const text = textOption(cli, name);
  if (text === undefined) return undefined;
  if (/^-?\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
  throw new UserError(`--${name} must be a whole number from ${low} to ${high}, not "${text}".`);
}

/** Reads a file that the user named, or says why not. */
export function readUserFile(path: string): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) throw new UserError(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new UserError(`${path} is a folder, not a file.`);
  return readFileSync(path);
}
