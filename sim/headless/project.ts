import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The nearest folder with a package.json. The tools run both from source and from a bundle, at different depths. */
function findRoot(folder: string): string {
  return existsSync(join(folder, "package.json")) ? folder : findRoot(dirname(folder));
}

/** The checkout, or the installed package. Only the asset, picture and recording tools write into it. */
export const PROJECT_ROOT: string = findRoot(dirname(fileURLToPath(import.meta.url)));

/** The package's description of itself. */
function readPackage(): { version: string; engines: { node: string } } {
  return JSON.parse(readFileSync(join(PROJECT_ROOT, "package.json"), "utf8"));
}

/** The package's version. */
export function projectVersion(): string {
  return readPackage().version;
}

/** The versions of Node that the package runs on, as a semver range. */
export function supportedNode(): string {
  return readPackage().engines.node;
}
