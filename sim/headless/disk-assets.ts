import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { SoftAssets } from "sim/soft/soft-assets";
import { PROJECT_ROOT } from "./project";

const GENERATED = join(PROJECT_ROOT, "assets", "generated");

/** The project's generated assets, read from the disk. */
export const diskAssets = new SoftAssets({
  image: (path) => PNG.sync.read(readFileSync(join(GENERATED, path))),
  bytes: (path) => (existsSync(join(GENERATED, path)) ? readFileSync(join(GENERATED, path)) : undefined),
});
