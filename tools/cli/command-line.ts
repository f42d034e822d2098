import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { quote, visible } from "sim/soft/quote";
import { UserError } from "tools/system/user-error";

/** No message needs a longer line, whatever it quotes. */
const MAX_LINE_LENGTH = 600;

/** The commands by name. Each is loaded only when it is wanted, so `assets` runs before a new game has its art. */
export type Commands = Readonly<Record<string, () => Promise<{ default: CommandUnknownOpts }>>>;

/** Whether an error is the user's to mend: ours, or the file system's. */
function isUserFacing(error: unknown): error is Error {
  return error instanceof UserError || (error instanceof Error && "syscall" in error);
}

/** Prints a message that may hold anything that a user wrote. */
export function printMessage(message: string): void {
  const cut = (line: string): string => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}...` : line);
  console.error(visible(message.trimEnd().split(/\r?\n/).map(cut).join("\n").replaceAll("\t", "  ")));
}

/** Hands its arguments to the command that a word names. With no command, the first one takes them. */
async function dispatch(commands: Commands, word: string, args: string[]): Promise<void> {
  const names = Object.keys(commands);
  if (["help", "--help", "-h"].includes(word)) {
    if (args.length > 0) return dispatch(commands, args[0], ["--help"]);
    const program = new Command("rifle-range").option("-v, --version", "Print the version");
    for (const load of Object.values(commands)) program.addCommand((await load()).default);
    return program.outputHelp();
  }
  if (word.startsWith("-")) return dispatch(commands, names[0], [word, ...args]);
  if (!names.includes(word)) throw new UserError(`There is no command ${quote(word)}. Known: ${names.join(", ")}.`);
  const { default: command } = await commands[word]();
  new Command("rifle-range").addCommand(command);
  await command.configureOutput({ outputError: printMessage }).parseAsync(args, { from: "user" });
}

/** Runs the command line. A mendable failure becomes a message and exit status 1. */
export async function runCommandLine(version: string, commands: Commands): Promise<void> {
  const program = new Command().version(version, "-v, --version").helpOption(false);
  program
    .passThroughOptions()
    .allowUnknownOption()
    .argument("[command]", "", Object.keys(commands)[0])
    .argument("[arguments...]")
    .action((word, args) => dispatch(commands, word, args));
  try {
    await program.parseAsync();
  } catch (error) {
    if (!isUserFacing(error)) throw error;
    printMessage(error.message);
    process.exitCode = 1;
  }
}

/** Reads an option or an argument that must be a whole number between two limits. */
export function wholeNumber(name: string, low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new UserError(`${name} must be a whole number from ${low} to ${high}, not ${quote(text)}.`);
  };
}

/** Gathers an option that may be given several times. */
export function gather(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
