import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { UserError } from "./command-line";

const MAX_OUTPUT_BYTES = 1 << 30;
const LINES_OF_FAILURE = 25;

/** Where a program is on a PATH, if anywhere. */
export function findProgram(name: string, path: string = process.env.PATH ?? ""): string | undefined {
  const endings = process.platform === "win32" ? [".exe", ".bat", ".cmd", ""] : [""];
  const candidates = path.split(delimiter).flatMap((folder) => endings.map((ending) => join(folder, name + ending)));
  return candidates.find((file) => {
    try {
      return statSync(file).isFile();
    } catch {
      return false;
    }
  });
}

/** Runs a program to its end and returns its output. If it fails, the error holds the last of what it said. */
export function runProgram(program: string, args: readonly string[], options: SpawnSyncOptions = {}): string {
  // Windows runs batch files, such as the SDK's mcconfig, only through its own shell.
  const isBatch = /\.(bat|cmd)$/i.test(program);
  const [command, ...rest] = [program, ...args].map((word) => (isBatch ? `"${word}"` : word));
  const result = spawnSync(command, rest, { maxBuffer: MAX_OUTPUT_BYTES, shell: isBatch, ...options });
  if (result.error !== undefined && result.status === null) {
    throw new UserError(`Could not run ${program}: ${result.error.message}`);
  }
  const output = String(result.stdout ?? "");
  if (result.status === 0) return output;
  const said = `${output}${result.stderr ?? ""}`.split("\n").filter((line) => line !== "" && !/^# \w/.test(line));
  throw new UserError(
    [`${program} failed (${result.signal ?? result.status}).`, ...said.slice(-LINES_OF_FAILURE)].join("\n"),
  );
}
