import { createHash } from "node:crypto";
import { mkdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { type FileSet, syncFolder, userFolder } from "tools/system/folders";
import { buildProgress, type RunOptions, runProgram } from "tools/system/programs";
import { UserError } from "tools/system/user-error";
import { objectionToPath } from "./make-paths";
import type { Sdk } from "./sdk";
import { compileSources } from "./sources";

/** What the XS linker and the resource compiler write. */
export const LINKED_FILES = ["mc.xs.c", "mc.resources.c"];

/** A build that was killed frees its folder after this long. A living one renews its lock. */
const STALE_LOCK_MS = 60_000;

/** A short name for some contents. */
export function digest(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex").slice(0, 10);
}

/** Refuses a folder that the SDK's makefiles would break on. */
export function requireSafePath(path: string, remedy: string): void {
  const objection = objectionToPath(path);
  if (objection !== undefined) throw new UserError(`Cannot build: ${objection}. ${remedy}`);
}

/** Where an app is built: a copy of its sources in the user's cache, so that nothing is written into the project. */
export class Workspace {
  readonly sourceFolder: string;
  /** Shared by every app of one target, so that the XS engine is compiled once. */
  readonly outputFolder: string;

  /** Names the workspace of an app, for a target: the simulator or one board. */
  constructor(
    readonly sdk: Sdk,
    target: string,
    readonly app: string,
  ) {
    const cacheRemedy = "Set XDG_CACHE_HOME to a folder with a plainer name.";
    const folder = join(userFolder("cache"), digest([sdk.root, sdk.version, PROJECT_ROOT]), target);
    requireSafePath(sdk.root, "Move the SDK to a folder with a plainer name.");
    requireSafePath(folder, cacheRemedy);
    mkdirSync(join(folder, "out"), { recursive: true });
    // mcconfig follows links, and names its targets by where they lead.
    const realFolder = realpathSync(folder);
    requireSafePath(realFolder, cacheRemedy);
    this.sourceFolder = join(realFolder, app);
    this.outputFolder = join(realFolder, "out");
  }

  /** Does some work with the folders to itself, after any other build for the same target has finished. */
  async alone<T>(work: () => Promise<T>): Promise<T> {
    // Loading this package takes over Ctrl-C, which then has to wait for any game that is being played on Node.
    const { default: lockfile } = await import("proper-lockfile");
    const options = { stale: STALE_LOCK_MS };
    if (await lockfile.check(this.outputFolder, options)) console.error("Waiting for another build to finish.");
    const retries = { forever: true, minTimeout: 200, maxTimeout: 200 };
    const release = await lockfile.lock(this.outputFolder, { ...options, retries });
    try {
      return await work();
    } finally {
      await release();
    }
  }

  /** Brings the copy up to date for a build in a folder, and returns the paths that changed. */
  async stage(sources: FileSet, buildFolder: string): Promise<string[]> {
    // make does not notice a file that has left the build, so the link is always done afresh.
    for (const name of LINKED_FILES) rmSync(join(buildFolder, name), { force: true });
    return syncFolder(this.sourceFolder, await compileSources(sources));
  }

  /** Runs mcconfig on the copy. */
  async mcconfig(args: readonly string[], { env, isShown }: RunOptions = {}): Promise<void> {
    const options = { cwd: this.sourceFolder, env: this.sdk.environment(env), isShown, onLine: buildProgress() };
    await runProgram(this.sdk.tool("mcconfig"), ["-o", this.outputFolder, ...args], options);
  }
}
