import { closeSync, openSync, readSync, statSync } from "node:fs";
import { UserError } from "./user-error";

const USUAL_LIMIT_BYTES = 1 << 20;

/** Reads a file or a pipe that the user named, or says why not. One that is too big is never read whole. */
export function readUserFile(path: string, maxBytes: number = USUAL_LIMIT_BYTES): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) throw new UserError(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new UserError(`${path} is a folder, not a file.`);
  const bytes = Buffer.alloc(maxBytes + 1);
  const descriptor = openSync(path, "r");
  try {
    for (let length = 0; length <= maxBytes; ) {
      const count = readSync(descriptor, bytes, length, bytes.length - length, null);
      if (count === 0) return Uint8Array.from(bytes.subarray(0, length));
      length += count;
    }
  } finally {
    closeSync(descriptor);
  }
  const limit = maxBytes < 1 << 20 ? `${maxBytes >> 10} KB` : `${maxBytes >> 20} MB`;
  throw new UserError(`${path} is too big: the limit is ${limit}.`);
}

/** Refuses to write a file that is also read, under whatever name or link. */
export function refuseOverwrite(output: string | undefined, inputs: Iterable<string>): void {
  const identity = (path: string): string | undefined => {
    const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
    return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  };
  const written = output === undefined ? undefined : identity(output);
  const same = written && [...inputs].find((input) => identity(input) === written);
  if (same)
    throw new UserError(`Writing ${output} would destroy ${same}, which this command reads. Choose another name.`);
}
