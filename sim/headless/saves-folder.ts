import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Each key's file is named after the Preference domain and the key, as in the Linux simulator. */
const PREFIX = "rifle-range.";

/** The stored keys in a folder. Other files are left alone. */
export function readSaves(folder: string): Map<string, Uint8Array> {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const names = entries.filter((entry) => entry.isFile() && entry.name.startsWith(PREFIX)).map((entry) => entry.name);
  return new Map(
    names.sort().map((name) => [name.slice(PREFIX.length), Uint8Array.from(readFileSync(join(folder, name)))]),
  );
}

/** Writes the keys that have changed into a folder. */
export function writeSaves(folder: string, keys: ReadonlyMap<string, Uint8Array>): void {
  mkdirSync(folder, { recursive: true });
  const old = readSaves(folder);
  for (const [key, bytes] of keys) {
    const before = old.get(key);
    if (before === undefined || Buffer.compare(before, bytes) !== 0) writeFileSync(join(folder, PREFIX + key), bytes);
  }
}
