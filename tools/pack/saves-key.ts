import { createHash, randomUUID } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "sim/soft/user-text";
import { UserError } from "tools/system/user-error";
import { readUserFile } from "tools/system/user-files";

/** The file in a game's folder that makes every version of it one game, and any other maker's game another. */
export const SAVES_KEY_FILE = "saves-key.txt";

const KEY_LENGTH = 16;

/** Gives a game a random key, unless it has one. Returns whether it did. */
export function provideSavesKey(folder: string): boolean {
  const path = join(folder, SAVES_KEY_FILE);
  if (existsSync(path)) return false;
  writeFileSync(path, `${randomUUID()}\n`);
  return true;
}

/** What a game's saves are stored under in a browser. The file may hold any text. */
export function readSavesKey(folder: string): string {
  const path = join(folder, SAVES_KEY_FILE);
  const text = decodeText(readUserFile(path)).trim();
  if (text === "") {
    throw new UserError(`${path} is empty. Put its text back to keep players' scores, or delete it to start afresh.`);
  }
  return createHash("sha256").update(text).digest("hex").slice(0, KEY_LENGTH);
}
