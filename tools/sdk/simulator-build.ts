import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import type { FileSet } from "tools/system/folders";
import { HOST_PLATFORM, type Sdk } from "./sdk";
import { type Contents, sourcesWith } from "./sources";
import { digest, Workspace } from "./workspace";

/** What the SDK calls the arcade's build. */
export const ARCADE_APP = "rifle-range";

const LIBRARY_NAME = HOST_PLATFORM === "win" ? "mc.dll" : "mc.so";

/** Finished builds kept for each app, so that going between worlds does not mean building again. */
const BUILDS_KEPT = 4;

/** A build that was asked for this lately is kept too, since another command may be about to run it. */
const IN_USE_MS = 60 * 60 * 1000;

/** What the C compiler is given for a build with AddressSanitizer. */
export const SANITIZER_FLAGS: readonly string[] = ["-fsanitize=address"];

/** Deletes the builds that have gone longest unused. */
function prune(folder: string): void {
  const builds = readdirSync(folder).map((name) => join(folder, name));
  const ageMs = (build: string): number => Date.now() - statSync(build).mtimeMs;
  builds.sort((a, b) => ageMs(a) - ageMs(b));
  for (const build of builds.slice(BUILDS_KEPT)) if (ageMs(build) > IN_USE_MS) rmSync(build, { recursive: true });
}

/** Builds a release of an app for the simulator, unless that is done already, and returns the library's path. */
export async function buildForSimulator(sdk: Sdk, app: string, sources: FileSet, isSanitized = false): Promise<string> {
  const workspace = new Workspace(sdk, isSanitized ? "sanitized" : HOST_PLATFORM, app);
  const env = isSanitized ? { ...process.env, CC: ["cc", ...SANITIZER_FLAGS].join(" ") } : undefined;
  const builds = join(workspace.outputFolder, "built", app);
  const folder = join(builds, digest([...sources].flat()));
  const library = join(folder, LIBRARY_NAME);
  const outputOf = (kind: string): string => join(workspace.outputFolder, kind, HOST_PLATFORM, "mc", "release", app);
  const build = async (): Promise<void> => {
    // The build that this one waited for may have been the same.
    if (existsSync(library)) return;
    console.error(`Building ${app} with Moddable SDK ${sdk.version}. The first build takes a minute or two.`);
    await workspace.stage(sources, outputOf("tmp"));
    await workspace.mcconfig(["-m", "-p", HOST_PLATFORM, "-t", "build"], { env });
    mkdirSync(folder, { recursive: true });
    copyFileSync(join(outputOf("bin"), LIBRARY_NAME), `${library}.part`);
    renameSync(`${library}.part`, library);
    prune(builds);
  };
  if (!existsSync(library)) await workspace.alone(build);
  utimesSync(folder, new Date(), new Date());
  return library;
}

/** Builds the arcade for the simulator, with any games and files of the user's. */
export async function buildArcade(sdk: Sdk, contents: Contents = {}, isSanitized = false): Promise<string> {
  return buildForSimulator(sdk, ARCADE_APP, await sourcesWith(contents), isSanitized);
}
