/** What text copied from a terminal carries round its coloured words. */
const COLOUR_CODE = new RegExp(`${String.fromCharCode(0x1b)}\\[[\\d;]*m`, "g");

/** A line that is not blank. */
export interface Line {
  /** Counted from 1, as an editor does. */
  readonly number: number;
  readonly words: readonly string[];
}

/** A text with no colour codes, invisible characters or control characters, so that it cannot steer a terminal. */
export function plainText(text: string): string {
  return text
    .replace(COLOUR_CODE, "")
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Cc}/gu, " ");
}

/** Splits a file's text into lines of plain words. */
export function readLines(file: string): Line[] {
  return file
    .normalize("NFC")
    .split(/\r{0,2}\n|\r/)
    .map((text, index) => ({ number: index + 1, words: plainText(text).match(/\S+/g) ?? [] }))
    .filter((line) => line.words.length > 0);
}
