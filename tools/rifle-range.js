#!/usr/bin/env node
// A checkout runs its TypeScript as it stands. An installed package has no tools/cli, and runs the bundle.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

if (existsSync(new URL("cli/main.ts", import.meta.url))) {
  const { register } = await import("tsx/esm/api");
  register({ tsconfig: fileURLToPath(new URL("../tsconfig.base.json", import.meta.url)) });
  await import("./cli/main.ts");
} else {
  await import("../bundle/main.js");
}
