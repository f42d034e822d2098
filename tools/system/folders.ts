import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";

/** Files by their path, with forward slashes, below some folder. */
export type FileSet = Map<string, Uint8Array>;

/** The user's own folder for things that can be made again, or for things to keep. */
export function userFolder(kind: "cache" | "data"): string {
  const { env, platform } = process;
  const isCache = kind === "cache";
  const chosen = isCache ? env.XDG_CACHE_HOME : env.XDG_DATA_HOME;
  if (chosen) return resolve(chosen, "rifle-range");
  if (platform === "win32") return join(env.LOCALAPPDATA ?? homedir(), "rifle-range", kind);
  // Not "Application Support": the SDK's makefiles cannot take a space.
  return join(homedir(), isCache ? ".cache" : ".local/share", "rifle-range");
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

/** Makes a folder hold exactly these files, and returns the paths written. The rest keep their dates, for make. */
export function syncFolder(folder: string, files: FileSet): string[] {
  const old = readFolder(folder);
  const written: string[] = [];
  for (const path of old.keys()) if (!files.has(path)) rmSync(join(folder, path));
  for (const [path, bytes] of files) {
    const before = old.get(path);
    if (before !== undefined && Buffer.compare(before, bytes) === 0) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
    written.push(path);
  }
  return written;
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
