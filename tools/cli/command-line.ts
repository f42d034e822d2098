import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { UserError } from "tools/system/user-error";

/** Whether an error is the user's to mend: ours, or the file system's. */
function isUserFacing(error: unknown): error is Error {
  return error instanceof UserError || (error instanceof Error && "syscall" in error);
}

/** Runs one of some commands, the first by default. A mendable failure becomes a message and exit status 1. */
export async function runCommandLine(version: string, commands: readonly CommandUnknownOpts[]): Promise<void> {
  const program = new Command("rifle-range").version(version, "-v, --version");
  for (const command of commands) program.addCommand(command, { isDefault: command === commands[0] });
  const [word = "-"] = process.argv.slice(2);
  const names = commands.map((command) => command.name());
  try {
    // A word that names no command would otherwise go to the default one, as an argument.
    if (!word.startsWith("-") && word !== "help" && !names.includes(word)) {
      throw new UserError(`There is no command "${word}". Known: ${names.join(", ")}.`);
    }
    await program.parseAsync();
  } catch (error) {
    if (!isUserFacing(error)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/** Reads an option or an argument that must be a whole number between two limits. */
export function wholeNumber(name: string, low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new UserError(`${name} must be a whole number from ${low} to ${high}, not "${text}".`);
  };
}
