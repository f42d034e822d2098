import { accessSync, constants, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { userFolder } from "./folders";
import { findProgram, runProgram } from "./programs";
import { PROJECT_ROOT } from "./project";
import { ESP32_GUIDE, idfVersion, isIdfAccepted } from "./sdk/idf";
import { findSdk, SDK_GUIDE, type Sdk } from "./sdk/sdk";

const OLDEST_NODE = "20.19";

/** The SDK that the arcade is tested with. */
const TESTED_SDK = "8.2.3";
const SDK_TOOLS = ["mcconfig", "xsc", "xsl", "mcrez", "png2bmp", "mcsim"];
const USB_SERIAL = /^(tty(USB|ACM)\d+|cu\.(usb|SLAB|wch).*)$/;

/** What one check found. A failure has a remedy. */
export interface Finding {
  readonly subject: string;
  readonly found: string;
  readonly remedy?: string;
}

/** Whether a dotted version is at least another. */
function isAtLeast(version: string, oldest: string): boolean {
  return version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

/** Checks Node's version. */
export function checkNode(version: string): Finding {
  const remedy = isAtLeast(version, OLDEST_NODE) ? undefined : `Install Node ${OLDEST_NODE} or later.`;
  return { subject: "Node", found: version, remedy };
}

/** Checks that there is an SDK, that it is recent, and that its tools are built. */
export function checkSdk(sdk: Sdk | undefined, named: string | undefined): Finding[] {
  const subject = "Moddable SDK";
  if (sdk === undefined) {
    const found = named ? `MODDABLE is ${named}, which holds no SDK` : "not found";
    return [{ subject, found, remedy: `Install it, and set MODDABLE to its folder: ${SDK_GUIDE}` }];
  }
  const isRecent = /^\d/.test(sdk.version) && isAtLeast(sdk.version, TESTED_SDK);
  const make = process.platform === "win32" ? "nmake" : "make";
  const missing = [...SDK_TOOLS.filter((tool) => !sdk.findTool(tool)), ...(findProgram(make) ? [] : [make])];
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

/** Checks the ESP-IDF in a folder against the version that the SDK wants, where that is known. */
export function checkIdf(folder: string | undefined, wanted: string | undefined): Finding {
  const subject = "ESP-IDF";
  const install = `Install ESP-IDF${wanted ? ` ${wanted}` : ""}, and set IDF_PATH to its folder: ${ESP32_GUIDE}`;
  if (!folder) return { subject, found: "IDF_PATH is not set", remedy: install };
  const version = idfVersion(folder);
  if (version === undefined)
    return { subject, found: `IDF_PATH is ${folder}, which holds no ESP-IDF`, remedy: install };
  if (wanted === undefined || isIdfAccepted(version, wanted)) return { subject, found: `${version} in ${folder}` };
  return { subject, found: `${version}, but this SDK wants ${wanted}`, remedy: install };
}

/** The USB serial ports of this computer. Outside Windows they are files in `devices`. */
export function listPorts(devices = "/dev"): string[] {
  if (process.platform !== "win32") {
    const names = existsSync(devices) ? readdirSync(devices) : [];
    return names.filter((name) => USB_SERIAL.test(name)).map((name) => join(devices, name));
  }
  try {
    return runProgram("reg", ["query", "HKLM\\HARDWARE\\DEVICEMAP\\SERIALCOMM"]).match(/COM\d+(?=\s*$)/gm) ?? [];
  } catch {
    // The key exists only while there is a port.
    return [];
  }
}

/** Whether this user may read and write a port. Windows has no such permissions. */
function mayUse(port: string): boolean {
  try {
    if (process.platform !== "win32") accessSync(port, constants.R_OK | constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Checks that there is a port, and that each can be opened. */
export function checkPorts(ports: readonly string[], isAllowed: (port: string) => boolean = mayUse): Finding[] {
  const subject = "Serial port";
  const connect = "Connect the board with a cable that carries data. Some systems need a CP210x or CH340 driver.";
  if (ports.length === 0) return [{ subject, found: "none", remedy: connect }];
  const permit = 'Join its group, usually with "sudo usermod -aG dialout $USER", and log in again.';
  return ports.map((port) =>
    isAllowed(port) ? { subject, found: port } : { subject, found: `no permission for ${port}`, remedy: permit },
  );
}

/** Checks the folders that the SDK's makefiles see, each given with the way to change it. */
export function checkSpaces(folders: readonly (readonly [path: string | undefined, remedy: string])[]): Finding[] {
  const spaced = folders.filter(([path]) => path?.includes(" "));
  if (spaced.length === 0) return [{ subject: "Paths", found: "no spaces" }];
  return spaced.map(([path, remedy]) => ({ subject: "Paths", found: `a space in "${path}"`, remedy }));
}

/** Checks everything that flashing needs on this computer. */
export function checkComputer(): Finding[] {
  const sdk = findSdk();
  const { MODDABLE, IDF_PATH } = process.env;
  return [
    checkNode(process.versions.node),
    ...checkSdk(sdk, MODDABLE),
    checkIdf(IDF_PATH, sdk?.wantedIdfVersion),
    ...checkPorts(listPorts()),
    ...checkSpaces([
      [sdk?.root, "Move the SDK to a folder with none."],
      [IDF_PATH, "Move ESP-IDF to a folder with none."],
      [userFolder("cache"), "Set XDG_CACHE_HOME to a folder with none."],
      [PROJECT_ROOT, "Move the project to a folder with none, to use plain mcconfig. rifle-range works as it is."],
    ]),
  ];
}
