import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ESP32_GUIDE = "https://github.com/Moddable-OpenSource/moddable/blob/public/documentation/devices/esp32.md";

/** The version of the ESP-IDF in a folder, such as "v6.0.1", or undefined if the folder holds none. */
export function idfVersion(folder: string): string | undefined {
  const file = join(folder, "tools", "cmake", "version.cmake");
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, "utf8");
  const parts = ["MAJOR", "MINOR", "PATCH"].map((part) => text.match(`IDF_VERSION_${part} (\\d+)`)?.[1]);
  return parts.includes(undefined) ? undefined : `v${parts.join(".")}`;
}

/** Whether the SDK builds with a version. It refuses any other major or minor number than the one it wants. */
export function isIdfAccepted(found: string, wanted: string): boolean {
  const release = (version: string): string => version.split(".").slice(0, 2).join(".");
  return release(found) === release(wanted);
}
