import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { FileSet } from "tools/folders";
import { HOST_PLATFORM, type Sdk } from "./sdk";
import { addUserFiles, firmwareSources } from "./sources";
import { digest, Workspace } from "./workspace";

const LIBRARY_NAME = HOST_PLATFORM === "win" ? "mc.dll" : "mc.so";

/** Finished builds kept for each app, so that going between worlds does not mean building again. */
const BUILDS_KEPT = 4;

/** Deletes all but the latest builds. */
function prune(folder: string): void {
  const builds = readdirSync(folder).map((name) => join(folder, name));
  builds.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const build of builds.slice(BUILDS_KEPT)) rmSync(build, { recursive: true });
}

/** Builds a release of an app for the simulator, unless that is done already, and returns the library's path. */
export function buildForSimulator(sdk: Sdk, app: string, sources: FileSet): string {
  const workspace = new Workspace(sdk, app);
  const builds = join(workspace.outputFolder, "built", workspace.name);
  const folder = join(builds, digest([...sources].flat()));
  const library = join(folder, LIBRARY_NAME);
  if (existsSync(library)) return library;
  console.error(`Building ${app} with Moddable SDK ${sdk.version}. The first build takes a minute or two.`);
  workspace.stage(sources);
  // make does not notice a file that has left the build, so the link is always done afresh.
  const temporary = join(workspace.outputFolder, "tmp", HOST_PLATFORM, "mc", "release", workspace.name);
  for (const name of ["mc.xs.c", "mc.resources.c"]) rmSync(join(temporary, name), { force: true });
  workspace.mcconfig(["-m", "-p", HOST_PLATFORM, "-t", "build"]);
  mkdirSync(folder, { recursive: true });
  copyFileSync(
    join(workspace.outputFolder, "bin", HOST_PLATFORM, "mc", "release", workspace.name, LIBRARY_NAME),
    `${library}.part`,
  );
  renameSync(`${library}.part`, library);
  prune(builds);
  return library;
}

/** Builds the arcade for the simulator, with any files of the user's. */
export function buildArcade(sdk: Sdk, files: Readonly<Record<string, Uint8Array>> = {}): string {
  const sources = firmwareSources();
  addUserFiles(sources, files);
  return buildForSimulator(sdk, "rifle-range", sources);
}
