import { homedir } from "node:os";
import { join } from "node:path";
import semver from "semver";
import { PROJECT_ROOT, supportedNode } from "sim/headless/project";
import { CONNECT_REMEDY, PERMISSION_REMEDY } from "sim/soft/serial-line";
import { userFolder } from "tools/system/folders";
import { findProgram } from "tools/system/programs";
import { IdfFault, openIdf } from "./idf";
import { objectionToPath } from "./make-paths";
import { listPorts, mayUse, usbNames } from "./ports";
import { findSdk, SDK_GUIDE, type Sdk } from "./sdk";

/** The SDK that the arcade is tested with. */
const TESTED_SDK = "8.2.3";
const SDK_TOOLS = ["mcconfig", "xsc", "xsl", "mcrez", "png2bmp", "mcsim"];

const MAKE_REMEDIES: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'Run this in Visual Studio\'s "x86 Native Tools Command Prompt", or run its vcvars32.bat in this one first.',
  darwin: 'Install Xcode\'s tools, with "xcode-select --install".',
  linux: 'Install it with your package manager, as with "sudo apt install build-essential".',
};

/** What one check found. A failure has a remedy. */
export interface Finding {
  readonly subject: string;
  readonly found: string;
  readonly remedy?: string;
}

/** Checks Node's version. */
export function checkNode(version: string): Finding {
  const range = supportedNode();
  const remedy = semver.satisfies(version, range) ? undefined : `Install a version of Node that matches ${range}.`;
  return { subject: "Node", found: version, remedy };
}

/** Checks that there is an SDK, that it is recent, and that its tools are built. */
export function checkSdk(sdk: Sdk | undefined, named: string | undefined): Finding[] {
  const subject = "Moddable SDK";
  if (sdk === undefined) {
    const found = named ? `MODDABLE is ${named}, which holds no SDK` : "not found";
    return [{ subject, found, remedy: `Install it, and set MODDABLE to its folder: ${SDK_GUIDE}` }];
  }
  const isRecent = semver.gte(semver.coerce(sdk.version) ?? "0.0.0", TESTED_SDK);
  const missing = SDK_TOOLS.filter((tool) => !sdk.findTool(tool));
  return [
    {
      subject,
      found: `${sdk.version} in ${sdk.root}`,
      remedy: isRecent ? undefined : `Update it to ${TESTED_SDK} or later, and build its tools again: ${SDK_GUIDE}`,
    },
    missing.length === 0
      ? { subject: "SDK tools", found: SDK_TOOLS.join(", ") }
      : { subject: "SDK tools", found: `no ${missing.join(", ")}`, remedy: `Build the SDK's tools: ${SDK_GUIDE}` },
  ];
}

/** Checks for the program that runs the SDK's makefiles, which comes with the system's compiler. */
export function checkMake(): Finding {
  const make = process.platform === "win32" ? "nmake" : "make";
  const path = findProgram(make);
  if (path !== undefined) return { subject: make, found: path };
  return { subject: make, found: "not on the PATH", remedy: MAKE_REMEDIES[process.platform] ?? MAKE_REMEDIES.linux };
}

/** Checks the ESP-IDF in a folder against the version that the SDK wants, where that is known. */
export async function checkIdf(folder: string | undefined, wanted: string | undefined): Promise<Finding> {
  const subject = "ESP-IDF";
  try {
    const { version, root } = await openIdf(folder, wanted);
    return { subject, found: `${version} in ${root}` };
  } catch (error) {
    if (!(error instanceof IdfFault)) throw error;
    return { subject, found: error.found, remedy: error.remedy };
  }
}

/** Checks that there is a port, and that each can be opened. */
export function checkPorts(ports: readonly string[], isAllowed: (port: string) => boolean = mayUse): Finding[] {
  const subject = "Serial port";
  if (ports.length === 0) return [{ subject, found: "none", remedy: CONNECT_REMEDY }];
  return ports.map((port) =>
    isAllowed(port)
      ? { subject, found: port }
      : { subject, found: `no permission for ${port}`, remedy: PERMISSION_REMEDY },
  );
}

/** Checks the folders that the SDK's makefiles see, each given with the way to change it. */
export function checkPaths(folders: readonly (readonly [path: string | undefined, remedy: string])[]): Finding[] {
  const faults = folders.flatMap(([path, remedy]) => {
    const found = path && objectionToPath(path);
    return found ? [{ subject: "Paths", found, remedy }] : [];
  });
  return faults.length > 0 ? faults : [{ subject: "Paths", found: "plain enough for make" }];
}

/** Checks everything that flashing needs on this computer. */
export async function checkComputer(): Promise<Finding[]> {
  const sdk = findSdk();
  const { MODDABLE, IDF_PATH, IDF_TOOLS_PATH = join(homedir(), ".espressif") } = process.env;
  const isWindows = process.platform === "win32";
  // On Windows the usual places are all below the user's own folder, whose name may be the trouble.
  const plainer = `a folder with a plainer name${isWindows ? ", directly below C:\\" : "."}`;
  return [
    checkNode(process.versions.node),
    ...checkSdk(sdk, MODDABLE),
    checkMake(),
    await checkIdf(IDF_PATH, sdk?.wantedIdfVersion),
    ...checkPorts(usbNames(await listPorts())),
    ...checkPaths([
      [sdk?.root, `Move the SDK to ${plainer}`],
      [userFolder("cache"), `Set XDG_CACHE_HOME to ${plainer}`],
      [
        isWindows ? IDF_TOOLS_PATH : undefined,
        `Run ESP-IDF's install.bat again, with IDF_TOOLS_PATH set to ${plainer}`,
      ],
      [PROJECT_ROOT, "Move the project, to use plain mcconfig. rifle-range works as it is."],
    ]),
  ];
}
