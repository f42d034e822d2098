import { BadWorld } from "./source";

/** The largest world file. */
export const MAX_WORLD_BYTES = 64 * 1024;

/** What Windows-1252 has from 0x80 to 0x9f, where it differs from Latin-1. Some Node releases decode these wrongly. */
const WINDOWS_EXTRAS = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/** What text copied from a terminal carries round its coloured words. */
const COLOUR_CODE = new RegExp(`${String.fromCharCode(0x1b)}\\[[\\d;]*m`, "g");

/** A line that is not blank. */
export interface Line {
  /** Counted from 1, as an editor does. */
  readonly number: number;
  readonly words: readonly string[];
}

/** The byte order of UTF-16 text. With no mark it shows in the first character, which is a digit or a space. */
function utf16Order([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0) ? "utf-16be" : undefined;
}

/** Decodes UTF-16 or UTF-8, and takes anything else for Windows-1252. */
function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order !== undefined) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const text = Array.from(bytes, (byte) => WINDOWS_EXTRAS[byte - 0x80] ?? String.fromCharCode(byte)).join("");
    return text.replace(/^ï»¿/, "");
  }
}

/** A text with no colour codes, invisible characters or control characters, so that it cannot steer a terminal. */
export function plainText(text: string): string {
  return text
    .replace(COLOUR_CODE, "")
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Cc}/gu, " ");
}

/** Splits a file into lines of plain words. */
export function readLines(bytes: Uint8Array): Line[] {
  if (bytes.length > MAX_WORLD_BYTES) throw new BadWorld(`the file is over 64 KB (${MAX_WORLD_BYTES} bytes)`);
  return decode(bytes)
    .normalize("NFC")
    .split(/\r{0,2}\n|\r/)
    .map((text, index) => ({ number: index + 1, words: plainText(text).match(/\S+/g) ?? [] }))
    .filter((line) => line.words.length > 0);
}
