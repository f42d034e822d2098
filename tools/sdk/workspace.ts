import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "tools/command-line";
import { type FileSet, syncFolder, userFolder } from "tools/folders";
import { runProgram } from "tools/programs";
import { PROJECT_ROOT } from "tools/project";
import type { Sdk } from "./sdk";
import { compileSources } from "./sources";

/** A short name for some contents. */
export function digest(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex").slice(0, 10);
}

/** Where an app is built: a copy of its sources in the user's cache, so that nothing is written into the project. */
export class Workspace {
  /** What mcconfig calls the app. */
  readonly name: string;
  readonly sourceFolder: string;
  /** Shared by every app on one SDK, so that the XS engine is compiled once. */
  readonly outputFolder: string;

  /** Names the workspace of one of this project's apps. */
  constructor(
    readonly sdk: Sdk,
    app: string,
  ) {
    const cache = join(userFolder("cache"), `sdk-${digest([sdk.root, sdk.version])}`);
    const spaced = [cache, sdk.root].find((path) => path.includes(" "));
    if (spaced !== undefined) {
      const remedy = spaced === cache ? "Set XDG_CACHE_HOME to a folder with none." : "Move the SDK.";
      throw new UserError(`The SDK's makefiles cannot take the space in "${spaced}". ${remedy}`);
    }
    this.name = `${app}-${digest([PROJECT_ROOT])}`;
    this.sourceFolder = join(cache, this.name);
    this.outputFolder = join(cache, "out");
    mkdirSync(this.outputFolder, { recursive: true });
  }

  /** Brings the copy up to date. */
  stage(sources: FileSet): void {
    syncFolder(this.sourceFolder, compileSources(sources));
  }

  /** Runs mcconfig on the copy. When `isShown`, its progress goes to the terminal. */
  mcconfig(args: readonly string[], isShown = false, variables: NodeJS.ProcessEnv = {}): void {
    runProgram(this.sdk.tool("mcconfig"), ["-o", this.outputFolder, ...args], {
      cwd: this.sourceFolder,
      env: { ...this.sdk.environment, ...variables },
      stdio: isShown ? "inherit" : "pipe",
    });
  }
}
