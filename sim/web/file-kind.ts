import { readLines } from "games/doctor-lucky/compiler/lines";
import { SAVES_FORMAT } from "sim/soft/saves-file";
import { decodeText } from "sim/soft/user-text";

/** The kinds of file that the page takes. */
export type FileKind = "world" | "recording" | "saves";

/** What a file of no such kind is told, after its name. */
export const UNKNOWN_KIND =
  "is not a file that this page takes. It takes a recording (.json), a file of saves (.json), or a world for Doctor " +
  "Lucky: a text file whose first line gives the map's rows, its columns and its name.";

/** A file shows its kind within this many bytes. */
const START_BYTES = 4096;

/** A recording opens with one of its fields. If that one is misspelt, the ticks or the events still give it away. */
const RECORDING = /^\s*\{(\s*["']?(game|mode|continue|setUp|seed|saves|files)\b|.*\b(ticks|events)["']?\s*:)/s;

/** The kind that a dropped file is meant to be, from how it begins. It need not be a sound file of that kind. */
export function kindOf(bytes: Uint8Array): FileKind | undefined {
  const start = decodeText(bytes.subarray(0, START_BYTES));
  if (start.includes(SAVES_FORMAT)) return "saves";
  if (RECORDING.test(start)) return "recording";
  // Each of a world's first two lines starts with a number. One will do, so that a slip in the other is explained.
  const opening = readLines(start).slice(0, 2);
  return opening.some(({ words }) => /^-?\d+$/.test(words[0])) ? "world" : undefined;
}
