import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { onTestFinished } from "vitest";

export const COMMAND = join(PROJECT_ROOT, "tools", "rifle-range.js");

/** An empty folder, for the length of a test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rifle-range-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs `rifle-range`. */
export function rifleRange(args, { env = {}, ...options } = {}) {
  return spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
    env: { ...process.env, ...env },
    ...options,
  });
}

/** The environment of a computer with no SDK. */
export function withoutSdk() {
  const home = scratchFolder();
  return { HOME: home, USERPROFILE: home, MODDABLE: "", IDF_PATH: "" };
}
