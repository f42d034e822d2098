import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { execa, type Options } from "execa";
import which from "which";
import { UserError } from "./user-error";

const MAX_OUTPUT_BYTES = 1 << 30;
const LINES_OF_FAILURE = 25;

/** How often a build says how far it is. A log needs that less often than a person does. */
const PROGRESS_MS = process.stderr.isTTY ? 2000 : 20_000;

/** How a program is run. When `isShown`, its output goes to the terminal instead of being returned. */
export interface RunOptions extends Pick<Options, "cwd" | "env" | "input"> {
  readonly isShown?: boolean;
  /** Hears each line of its output as it comes. */
  readonly onLine?: (line: string) => void;
}

/** Where a program is on a PATH, if anywhere. */
export function findProgram(name: string, path?: string): string | undefined {
  return which.sync(name, { path, nothrow: true }) ?? undefined;
}

/** Runs a program to its end and returns its output. If it fails, the error holds the last of what it said. */
export async function runProgram(
  program: string,
  args: readonly string[],
  { isShown, onLine, ...options }: RunOptions = {},
): Promise<string> {
  const stdio = isShown ? "inherit" : "pipe";
  const running = execa(program, args, { ...options, stdio, maxBuffer: MAX_OUTPUT_BYTES, reject: false });
  if (onLine && running.stdout) createInterface(running.stdout).on("line", onLine);
  const result = await running;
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

/** Says how far a quiet build has got, every few seconds. The SDK's makefiles print a line with # for each step. */
export function buildProgress(): (line: string) => void {
  let steps = 0;
  let toldMs = Date.now();
  return (line) => {
    if (!line.startsWith("# ")) return;
    steps++;
    if (Date.now() - toldMs < PROGRESS_MS) return;
    toldMs = Date.now();
    console.error(`  step ${steps}: ${line.slice(2)}`);
  };
}
