import { existsSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Status } from "arcade/arcade";
import { PROJECT_ROOT } from "sim/headless/project";
import { slotVariables } from "tools/cartridge/simulator-slot";
import { findProgram, runProgram } from "tools/system/programs";
import { UserError } from "tools/system/user-error";
import { findSdk, HOST_PLATFORM, requireSdk, type Sdk } from "./sdk";
import { SANITIZER_FLAGS } from "./simulator-build";
import { digest, Workspace } from "./workspace";

const RUNNER_SOURCE = join(PROJECT_ROOT, "sim", "xs", "runner.c");

/** What one frame did on XS. */
export interface XsFrame {
  readonly pixels: number;
  readonly rectangles: number;
  /** 1 if the heap was collected during the frame. */
  readonly collections: number;
  /** The heap in use at its end. */
  readonly slots: number;
  readonly chunkBytes: number;
  /** The hash of the screen at its end, after the command `P`. */
  readonly screenHash: string;
}

/** What a run printed. */
export interface XsRun {
  readonly frames: XsFrame[];
  /** The answer to the last request for the status. */
  readonly status: Status | undefined;
  /** The instructions of each frame after the command `C`. */
  readonly instructions: number[];
}

/** Whether this computer can run XS with no window. */
export function hasHeadlessXs(): boolean {
  return process.platform === "linux" && findSdk() !== undefined;
}

/** The SDK, on a computer where XS can run with no window. */
export function requireHeadlessXs(): Sdk {
  if (process.platform !== "linux") throw new UserError("XS runs with no window only on Linux. Use the node engine.");
  return requireSdk();
}

/** Compiles sim/xs/runner.c against the SDK's headers, once. */
async function compileRunner(sdk: Sdk, library: string, flags: readonly string[]): Promise<string> {
  const workspace = new Workspace(sdk, HOST_PLATFORM, "runner");
  const runner = join(workspace.outputFolder, `runner-${digest([readFileSync(RUNNER_SOURCE), ...flags])}`);
  const headers = ["xs/includes", "xs/platforms", "xs/sources", "build/simulators/modules"];
  const compile = async (): Promise<void> => {
    await runProgram("cc", [
      ...flags,
      ...["-O2", "-rdynamic", "-DXS_ARCHIVE=1", "-DINCLUDE_XSPLATFORM=1", '-DXSPLATFORM="lin_xs.h"'],
      ...headers.map((folder) => `-I${join(sdk.root, folder)}`),
      ...(await runProgram("pkg-config", ["--cflags", "gio-2.0"])).trim().split(/\s+/),
      ...[RUNNER_SOURCE, `-L${dirname(library)}`, "-l:mc.so", "-o", `${runner}.part`],
    ]);
    renameSync(`${runner}.part`, runner);
  };
  if (!existsSync(runner)) await workspace.alone(compile);
  return runner;
}

/** Reads the runner's output. A fault in the firmware throws. */
function readOutput(output: string): Omit<XsRun, "instructions"> {
  const frames: XsFrame[] = [];
  let status: Status | undefined;
  for (const line of output.split("\n")) {
    if (line.startsWith("F ")) {
      const [, pixels, rectangles, collections, slots, chunkBytes] = line.split(" ").map(Number);
      frames.push({
        pixels,
        rectangles,
        collections,
        slots,
        chunkBytes,
        screenHash: line.slice(line.lastIndexOf(" ") + 1),
      });
    } else if (line.startsWith("M ")) {
      const message: { fault?: string; status?: Status } = JSON.parse(line.slice(2));
      if (message.fault !== undefined) throw new UserError(`XS faulted at tick ${frames.length}: ${message.fault}`);
      status = message.status ?? status;
    }
  }
  return { frames, status };
}

/** Runs a build through commands (see sim/xs/runner.c), in a folder. With `C` among them, it runs under callgrind. */
export async function runXs(
  sdk: Sdk,
  library: string,
  commands: readonly string[],
  folder: string,
  isSanitized = false,
): Promise<XsRun> {
  const runner = await compileRunner(sdk, library, isSanitized ? SANITIZER_FLAGS : []);
  const options = {
    cwd: folder,
    input: commands.join("\n"),
    // The runner leaves its memory for the system to free.
    env: { LD_LIBRARY_PATH: dirname(library), ASAN_OPTIONS: "detect_leaks=0", ...slotVariables(folder) },
  };
  if (!commands.includes("C")) return { ...readOutput(await runProgram(runner, [], options)), instructions: [] };
  if (findProgram("valgrind") === undefined) throw new UserError("Counting instructions needs valgrind on the PATH.");
  const counts = join(folder, "callgrind.out");
  const flags = ["--tool=callgrind", "--instr-atstart=no", "--combine-dumps=yes", "--dump-line=no", "--quiet"];
  const run = readOutput(await runProgram("valgrind", [...flags, `--callgrind-out-file=${counts}`, runner], options));
  const totals = (await runProgram("grep", ["^totals:", counts])).split("\n");
  // The last dump is the program's exit, and not a frame.
  return { ...run, instructions: totals.slice(0, -1).map((line) => Number(line.slice("totals:".length))) };
}
