import { plainText } from "games/doctor-lucky/compiler/lines";
import { quote } from "games/doctor-lucky/compiler/source";
import { UserError } from "tools/system/user-error";

/** Thrown when there is no more input. */
export class EndOfInput extends Error {}

/** Where the words come from and go. */
export interface Terminal {
  /** Whether a person is typing, so that a bad argument can be asked for again. */
  readonly isInteractive: boolean;
  print(text: string): void;
  /** Shows a prompt, and gives the next line, or undefined at the end of input. */
  readLine(prompt: string): Promise<string | undefined>;
  /** Hides what has been printed from the next player. */
  clear(): void;
  /** Drops every line until the typing has stopped, so that a double Enter does not answer the next prompt. */
  waitForCalm(): Promise<void>;
}

/** A wrong entry in quotes, cut short. */
export function quoted(entry: string): string {
  return quote(plainText(entry));
}

/** Reads a whole number between two limits, or throws a `UserError`. */
export function wholeNumber(entry: string, what: string, low: number, high: number): number {
  if (/^[-+]?\d+$/.test(entry) && Number(entry) >= low && Number(entry) <= high) return Number(entry);
  throw new UserError(`${what} must be a whole number from ${low} to ${high}, not ${quoted(entry)}.`);
}

/** Asks until `read` takes the entry. What it throws as a `UserError` is the explanation. */
export async function ask<T>(terminal: Terminal, prompt: string, read: (entry: string) => T): Promise<T> {
  for (;;) {
    const line = await terminal.readLine(`${prompt} `);
    if (line === undefined) throw new EndOfInput();
    try {
      return read(plainText(line).trim());
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      terminal.print(error.message);
    }
  }
}

/** Asks for a whole number. An empty entry takes the default. */
export function askNumber(terminal: Terminal, what: string, low: number, high: number, usual: number): Promise<number> {
  const prompt = `${what}, ${low} to ${high} [${usual}]:`;
  return ask(terminal, prompt, (entry) => (entry === "" ? usual : wholeNumber(entry, what, low, high)));
}

/** Asks for one of two words, or the start of one. It gives true for the first, and an empty entry takes the default. */
export function askEither(
  terminal: Terminal,
  prompt: string,
  words: [string, string],
  usual: boolean,
): Promise<boolean> {
  return ask(terminal, `${prompt} (${words.join("/")}) [${words[usual ? 0 : 1]}]:`, (entry) => {
    const index = words.findIndex((word) => word.startsWith(entry.toLowerCase()));
    if (index < 0) throw new UserError(`Type ${words.join(" or ")}, not ${quoted(entry)}.`);
    return entry === "" ? usual : index === 0;
  });
}
