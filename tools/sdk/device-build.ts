import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { CheckedBoard } from "tools/boards/board";
import { UserError } from "tools/command-line";
import { runProgram } from "tools/programs";
import { ESP32_GUIDE } from "./idf";
import type { Sdk } from "./sdk";
import { addUserFiles, firmwareSources } from "./sources";
import { Workspace } from "./workspace";

/** What the XS linker and the resource compiler write. */
const LINKED_FILES = ["mc.xs.c", "mc.resources.c"];
const SLOT_BYTES = 16;

/** What the arcade's own half of the firmware takes of the flash. */
export interface LinkedSize {
  readonly bytecodeBytes: number;
  readonly assetBytes: number;
  readonly totalBytes: number;
  /** Besides those: the objects that preloading keeps in flash instead of the heap, the language's own included. */
  readonly preloadedBytes: number;
}

/** The sum of the numbers that a pattern captures in a text. */
function sumOf(text: string, pattern: RegExp): number {
  return [...text.matchAll(pattern)].reduce((sum, match) => sum + Number(match[1]), 0);
}

/** The firmware of one board. */
export class DeviceBuild {
  /** Where mcconfig writes the makefile, the pin definitions and the linked program. */
  readonly folder: string;
  private readonly workspace: Workspace;
  private readonly options: string[];

  /** Copies the sources, the board and any files of the user's into the cache. */
  constructor(sdk: Sdk, board: CheckedBoard, files: Readonly<Record<string, Uint8Array>> = {}, isDebug = false) {
    const workspace = new Workspace(sdk, "firmware");
    this.workspace = workspace;
    this.options = [...(isDebug ? ["-d"] : []), "-p", `esp32:./src/boards/${board.id}`];
    this.folder = join(workspace.outputFolder, "tmp", "esp32", board.id, isDebug ? "debug" : "release", workspace.name);
    const sources = firmwareSources();
    for (const [name, bytes] of board.files) sources.set(`src/boards/${board.id}/${name}`, bytes);
    addUserFiles(sources, files);
    workspace.stage(sources);
    // make does not notice a file that has left the build, so the link is always done afresh.
    for (const name of LINKED_FILES) rmSync(join(this.folder, name), { force: true });
  }

  /** Compiles the scripts and assets and links them, which needs no ESP-IDF and compiles no C. */
  link(): LinkedSize {
    const { workspace, folder } = this;
    const { sdk } = workspace;
    // The makefile refuses to start without these, though the two targets below never use them.
    const placeholders = { IDF_PATH: process.env.IDF_PATH ?? folder, IDF_VERSION: sdk.wantedIdfVersion };
    workspace.mcconfig(this.options, false, placeholders);
    const overrides = [`IDF_VERSION=${placeholders.IDF_VERSION}`, `SDKCONFIG_H=${join(folder, "makefile")}`];
    const targets = LINKED_FILES.map((name) => join(folder, name));
    const [make, ...flags] = process.platform === "win32" ? ["nmake", "/nologo", "/f"] : ["make", "-f"];
    runProgram(make, [...flags, join(folder, "makefile"), ...overrides, ...targets], {
      cwd: workspace.sourceFolder,
      env: { ...sdk.environment, ...placeholders },
    });
    const [program, resources] = targets.map((path) => readFileSync(path, "utf8"));
    const slots = sumOf(program, /#define mx(?:Heap|Stack)Count (\d+)/g);
    const bytecodeBytes = sumOf(program, /static const txU1 \w+\[(\d+)\] =/g);
    const assetBytes = resources.match(/0x\w\w/g)?.length ?? 0;
    return { bytecodeBytes, assetBytes, totalBytes: bytecodeBytes + assetBytes, preloadedBytes: slots * SLOT_BYTES };
  }

  /** Builds everything and writes it to the board, with mcconfig's progress on the terminal. */
  flash(port: string | undefined): void {
    if (!process.env.IDF_PATH) {
      throw new UserError(
        `IDF_PATH is not set. Flashing needs ESP-IDF ${this.workspace.sdk.wantedIdfVersion}: ${ESP32_GUIDE}\n` +
          '"--link-only" works without it, and "rifle-range doctor" checks the rest.',
      );
    }
    const variables = port === undefined ? {} : { UPLOAD_PORT: port };
    // mcconfig's default target stays attached to the board, which only a debugger wants.
    const steps = this.options.includes("-d") ? ["all"] : ["build", "deploy"];
    for (const step of steps) this.workspace.mcconfig([...this.options, "-m", "-t", step], true, variables);
  }
}
