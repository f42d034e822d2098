import { BLACK, COLUMN_LETTERS, PASS, pointAt, SIZE, type Side, WHITE } from "games/go/point";

/** The longest line that is read, in bytes. The longest useful one, a handicap of 80 stones, has about 260. */
export const MAX_LINE_BYTES = 4096;

/** The protocol's largest whole number. */
const MAX_INT = 2 ** 31 - 1;

/** A command's failure, in the protocol's words. Controllers match those, so they never quote what was sent. */
export class Failure extends Error {}

/** One command. Its id is empty if it has none. */
export interface Request {
  readonly id: string;
  readonly name: string;
  readonly words: readonly string[];
}

/** Reads a line, without its comment and control characters. One with no command gives undefined. */
export function parseRequest(line: string): Request | undefined {
  const cleaned = line
    .replace(/#.*/s, "")
    .replaceAll("\t", " ")
    .replace(/\p{Cc}/gu, "");
  const all = cleaned.split(" ").filter((word) => word !== "");
  if (all.length === 0) return undefined;
  // The id is the only text that is sent back, so ten digits are all that it may have.
  const [id, name = "", ...words] = /^\d{1,10}$/.test(all[0]) ? all : ["", ...all];
  return { id, name, words };
}

/** Fails unless something that was sent is well formed. */
export function checkSyntax(isWellFormed: boolean): void {
  if (!isWellFormed) throw new Failure("syntax error");
}

/** Reads a colour. */
export function parseSide(word = ""): Side {
  checkSyntax(/^(b|black|w|white)$/i.test(word));
  return /^b/i.test(word) ? BLACK : WHITE;
}

/** Reads a vertex such as `E5`, or `pass`. */
export function parseMove(word = ""): number {
  if (word.toLowerCase() === "pass") return PASS;
  checkSyntax(/^[A-HJ][1-9]$/i.test(word));
  return pointAt(COLUMN_LETTERS.indexOf(word[0].toUpperCase()), SIZE - Number(word[1]));
}

/** Reads a whole number, which in this protocol has no sign. */
export function parseWhole(word = ""): number {
  checkSyntax(/^\d+$/.test(word) && Number(word) <= MAX_INT);
  return Number(word);
}

/** Reads a decimal number. */
export function parseDecimal(word = ""): number {
  checkSyntax(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(word) && Number.isFinite(Number(word)));
  return Number(word);
}
