import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import { xdgCache, xdgData } from "xdg-basedir";

/** Files by their path, with forward slashes, below some folder. */
export type FileSet = Map<string, Uint8Array>;

/** The user's own folder for things that can be made again, or for things to keep. */
export function userFolder(kind: "cache" | "data"): string {
  // The XDG folders on every system, because macOS's own have a space, which the SDK's makefiles cannot take.
  return resolve((kind === "cache" ? xdgCache : xdgData) ?? tmpdir(), "rifle-range");
}

/** Every file below a folder. */
export function readFolder(folder: string): FileSet {
  const files: FileSet = new Map();
  if (!existsSync(folder)) return files;
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(folder, path).split(sep).join("/"), readFileSync(path));
  }
  return files;
}

/** Writes files into a folder, beside any others. */
export function writeFolder(folder: string, files: FileSet): void {
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

/** Makes a folder hold exactly these files, and returns the paths written. The rest keep their dates, for make. */
export function syncFolder(folder: string, files: FileSet): string[] {
  const old = readFolder(folder);
  for (const path of old.keys()) if (!files.has(path)) rmSync(join(folder, path));
  const isSame = (before: Uint8Array | undefined, bytes: Uint8Array): boolean =>
    before !== undefined && Buffer.compare(before, bytes) === 0;
  const changed = new Map([...files].filter(([path, bytes]) => !isSame(old.get(path), bytes)));
  writeFolder(folder, changed);
  return [...changed.keys()];
}

/** Does some work in a new, empty folder, and then deletes it. */
export async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "rifle-range-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
