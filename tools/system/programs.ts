import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { execa, type Options } from "execa";
import which from "which";
import { UserError } from "./user-error";

const MAX_OUTPUT_BYTES = 1 << 30;
const LINES_OF_FAILURE = 25;

/** How a program is run. When `isShown`, its output goes to the terminal instead of being returned. */
export interface RunOptions extends Pick<Options, "cwd" | "env" | "input"> {
  readonly isShown?: boolean;
}

/** Where a program is on a PATH, if anywhere. */
export function findProgram(name: string, path?: string): string | undefined {
  return which.sync(name, { path, nothrow: true }) ?? undefined;
}

/** Runs a program to its end and returns its output. If it fails, the error holds the last of what it said. */
export async function runProgram(
  program: string,
  args: readonly string[],
  { isShown, ...options }: RunOptions = {},
): Promise<string> {
  const stdio = isShown ? "inherit" : "pipe";
  const result = await execa(program, args, { ...options, stdio, maxBuffer: MAX_OUTPUT_BYTES, reject: false });
  const { stdout = "", stderr = "", signal, exitCode } = result;
  if (!result.failed) return stdout;
  const ending = signal ?? exitCode;
  if (ending === undefined) throw new UserError(`Could not run ${program}: ${result.originalMessage}`);
  const said = `${stdout}\n${stderr}`.split("\n").filter((line) => line !== "" && !/^# \w/.test(line));
  throw new UserError([`${program} failed (${ending}).`, ...said.slice(-LINES_OF_FAILURE)].join("\n"));
}

/** Runs the TypeScript compiler that came with the package. */
export function runTypeScript(args: readonly string[]): Promise<string> {
  const folder = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  return runProgram(process.execPath, [join(folder, "bin", "tsc"), ...args]);
}
