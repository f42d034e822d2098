import { type ChildProcess, spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { slotVariables } from "tools/cartridge/simulator-slot";
import { readFolder, syncFolder, userFolder } from "tools/system/folders";
import { HOST_PLATFORM, type Sdk } from "./sdk";
import { compileSources } from "./sources";
import { Workspace } from "./workspace";

const DEVICE_FOLDER = "sim/mcsim";

/** Where mcsim keeps the saves on Linux, unless told otherwise. */
export function defaultSavesFolder(): string {
  return join(userFolder("data"), "saves");
}

/** Compiles the handheld into a folder of mcsim devices, and returns that folder. */
async function buildDevice(sdk: Sdk): Promise<string> {
  const sources = [...readFolder(join(PROJECT_ROOT, DEVICE_FOLDER))];
  const compiled = await compileSources(new Map(sources.map(([name, bytes]) => [`${DEVICE_FOLDER}/${name}`, bytes])));
  const workspace = new Workspace(sdk, HOST_PLATFORM, "mcsim-device");
  await workspace.alone(async () => syncFolder(workspace.sourceFolder, compiled));
  return join(workspace.sourceFolder, DEVICE_FOLDER);
}

/** Opens a build of the arcade in mcsim, inside the project's own handheld. */
export async function openInMcsim(
  sdk: Sdk,
  library: string,
  savesFolder: string,
  variables: NodeJS.ProcessEnv = {},
): Promise<ChildProcess> {
  // mcsim exits if this folder is missing, and in the user's own it would remember our device in place of theirs.
  const settingsFolder = join(savesFolder, "mcsim");
  mkdirSync(settingsFolder, { recursive: true });
  const paths = [await buildDevice(sdk), library];
  const env = { ...sdk.environment(), XDG_CONFIG_HOME: settingsFolder, ...slotVariables(savesFolder), ...variables };
  const tool = sdk.tool("mcsim");
  // A macOS app takes files only through `open`.
  const [program, ...args] =
    process.platform === "darwin"
      ? ["open", "-W", "-a", join(sdk.toolsFolder, "mcsim.app"), ...paths]
      : [tool, ...paths];
  return spawn(program, args, { cwd: savesFolder, env, stdio: "inherit" });
}
