import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

/** Each key's file is named after the Preference domain and the key, as in the Linux simulator. */
const PREFIX = "rifle-range.";

/** The files of the stored keys in a folder. Other files are left alone. */
export function savesPaths(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const names = entries.filter((entry) => entry.isFile() && entry.name.startsWith(PREFIX)).map((entry) => entry.name);
  return names.sort().map((name) => join(folder, name));
}

/** The stored keys in a folder. */
export function readSaves(folder: string): Map<string, Uint8Array> {
  const keyOf = (path: string): string => basename(path).slice(PREFIX.length);
  return new Map(savesPaths(folder).map((path) => [keyOf(path), Uint8Array.from(readFileSync(path))]));
}

/** Makes a folder hold some keys: it writes those that have changed, and then deletes those that are gone. */
export function writeSaves(folder: string, keys: ReadonlyMap<string, Uint8Array>): void {
  mkdirSync(folder, { recursive: true });
  const old = readSaves(folder);
  for (const [key, bytes] of keys) {
    const before = old.get(key);
    if (before === undefined || Buffer.compare(before, bytes) !== 0) writeFileSync(join(folder, PREFIX + key), bytes);
  }
  for (const key of old.keys()) if (!keys.has(key)) rmSync(join(folder, PREFIX + key));
}
