import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { CheckedBoard } from "tools/boards/board";
import { buildProgress, runProgram } from "tools/system/programs";
import { UserError } from "tools/system/user-error";
import { requireRoomInFlash } from "./flash-size";
import type { Idf } from "./idf";
import { uploadAdvice } from "./ports";
import type { Sdk } from "./sdk";
import { type Contents, sourcesWith } from "./sources";
import { LINKED_FILES, Workspace } from "./workspace";

const SLOT_BYTES = 16;

/** What the arcade's own half of the firmware takes of the flash. */
export interface LinkedSize {
  readonly bytecodeBytes: number;
  readonly assetBytes: number;
  /** The objects that preloading keeps in flash instead of the heap, the language's own included. */
  readonly preloadedBytes: number;
  readonly totalBytes: number;
}

/** The sum of the numbers that a pattern captures in a text. */
function sumOf(text: string, pattern: RegExp): number {
  return [...text.matchAll(pattern)].reduce((sum, match) => sum + Number(match[1]), 0);
}

/** The size of a link, from the text of its program and its resources. */
function sizeOf([program, resources]: readonly string[]): LinkedSize {
  const preloadedBytes = SLOT_BYTES * sumOf(program, /#define mx(?:Heap|Stack)Count (\d+)/g);
  const bytecodeBytes = sumOf(program, /static const txU1 \w+\[(\d+)\] =/g);
  const assetBytes = resources.match(/0x\w\w/g)?.length ?? 0;
  return { bytecodeBytes, assetBytes, preloadedBytes, totalBytes: bytecodeBytes + assetBytes + preloadedBytes };
}

/** The firmware of one board. */
export class DeviceBuild {
  /** Where mcconfig writes the makefile, the pin definitions and the linked program. */
  readonly folder: string;
  /** The ESP-IDF project that mcconfig makes there. */
  private readonly project: string;
  private readonly workspace: Workspace;
  private readonly options: string[];

  /** Names the build of a board, with any games and files of the user's. */
  constructor(
    private readonly sdk: Sdk,
    private readonly board: CheckedBoard,
    private readonly contents: Contents = {},
    private readonly isDebug = false,
  ) {
    this.workspace = new Workspace(sdk, board.id, "firmware");
    this.options = [...(isDebug ? ["-d"] : []), "-p", `esp32:./src/boards/${board.id}`];
    this.folder = join(
      this.workspace.outputFolder,
      "tmp",
      "esp32",
      board.id,
      isDebug ? "debug" : "release",
      "firmware",
    );
    this.project = join(this.folder, `xsProj-${board.chip}`);
  }

  /** Compiles the scripts and assets and links them, which needs no ESP-IDF and compiles no C. */
  link(): Promise<LinkedSize> {
    return this.workspace.alone(async () => {
      await this.stage();
      await this.workspace.mcconfig(this.options);
      return sizeOf(await linkScripts(this.sdk, this.folder, this.workspace.sourceFolder));
    });
  }

  /** Builds the whole image, and does something with ESP-IDF's build folder before any other build may change it. */
  withImage<T>(idf: Idf, use: (buildFolder: string) => Promise<T>, port?: string): Promise<T> {
    return this.workspace.alone(async () => {
      await this.stage();
      const buildFolder = join(this.project, "build");
      // Without the last build's archive, no failure of this one can leave an old program to be flashed.
      rmSync(join(buildFolder, `xs_${this.board.chip}.a`), { force: true });
      try {
        await this.make("build", idf, port);
        // The SDK's makefile ignores a failure of ESP-IDF's build. This repeats only the steps that failed.
        await idf.run(this.project, ["build"], this.sdk.environment(idf.environment));
      } catch (error) {
        this.blameSize();
        throw error;
      }
      return use(buildFolder);
    });
  }

  /**
   * Builds the image and writes it to the board on a port. The SDK's own `deploy` would look for another board if
   * the port failed, and on Windows its debug target ignores failures, so this calls ESP-IDF itself.
   */
  flash(idf: Idf, port: string, baud: number): Promise<void> {
    const args = ["-p", port, "-b", String(baud), "flash"];
    const write = (): Promise<void> =>
      idf.run(this.project, args, this.sdk.environment(idf.environment)).catch((error: Error) => {
        throw new UserError(`${error.message}\n${uploadAdvice(baud)}`);
      });
    return this.withImage(idf, write, port);
  }

  /** Starts xsbug, and joins it to the board until the user stops it. */
  attachDebugger(idf: Idf, port: string): Promise<void> {
    return this.make("xsbug", idf, port);
  }

  /** After a build has failed, throws the reason if that is its size. ESP-IDF refuses such an image, but gives no remedy. */
  private blameSize(): void {
    const linked = LINKED_FILES.map((name) => join(this.folder, name));
    if (!linked.every((path) => existsSync(path))) return;
    requireRoomInFlash(sizeOf(linked.map((path) => readFileSync(path, "utf8"))).totalBytes, this.contents.lineup);
  }

  /** Makes a target of the SDK's. Only a debug build is told the port, since a new port configures ESP-IDF again. */
  private make(target: string, idf: Idf, port: string | undefined): Promise<void> {
    const env = { ...idf.environment, UPLOAD_PORT: this.isDebug ? port : undefined };
    return this.workspace.mcconfig([...this.options, "-m", "-t", target], { env, isShown: true });
  }

  /** Copies the sources, the board and the user's files into the cache. */
  private async stage(): Promise<void> {
    const sources = await sourcesWith(this.contents);
    for (const [name, bytes] of this.board.files) sources.set(`src/boards/${this.board.id}/${name}`, bytes);
    const changed = await this.workspace.stage(sources, this.folder);
    // make does not know that the tuning reaches every C file.
    if (changed.some((path) => path.includes("/tuning/"))) {
      rmSync(join(this.workspace.outputFolder, "tmp"), { recursive: true, force: true });
    }
    if (existsSync(this.folder)) this.forgetNames();
  }

  /** The XS linker keeps every name that it has ever linked, so a game that was left out would still take up flash. */
  private forgetNames(): void {
    // Compiled C holds the numbers of those names, and make does not know that.
    for (const name of readdirSync(this.folder)) if (name.endsWith(".o")) rmSync(join(this.folder, name));
    rmSync(join(this.folder, "modules", "mc.xsi"), { force: true });
  }
}

/** Makes the linked program and resources from a makefile that mcconfig wrote in a folder, and returns their text. */
export async function linkScripts(sdk: Sdk, folder: string, cwd: string, env?: NodeJS.ProcessEnv): Promise<string[]> {
  const makefile = join(folder, "makefile");
  // The makefile refuses to start without these, though the two targets never use them.
  const placeholders = [`IDF_PATH=${folder}`, `IDF_VERSION=${sdk.wantedIdfVersion}`, `SDKCONFIG_H=${makefile}`];
  const targets = LINKED_FILES.map((name) => join(folder, name));
  const [make, ...flags] = process.platform === "win32" ? ["nmake", "/nologo", "/f"] : ["make", "-f"];
  await runProgram(make, [...flags, makefile, ...placeholders, ...targets], {
    cwd,
    env: sdk.environment(env),
    onLine: buildProgress(),
  });
  return targets.map((path) => readFileSync(path, "utf8"));
}
