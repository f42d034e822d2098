import { readFileSync, statSync } from "node:fs";
import { UserError } from "./user-error";

/** Reads a file that the user named, or says why not. */
export function readUserFile(path: string): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) throw new UserError(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new UserError(`${path} is a folder, not a file.`);
  return readFileSync(path);
}
