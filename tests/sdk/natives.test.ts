import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { execaSync } from "execa";
import { firmwareSources } from "tools/sdk/sources";
import { hasHeadlessXs, requireHeadlessXs } from "tools/sdk/xs-runner";
import { inTemporaryFolder } from "tools/system/folders";
import { describe, expect, it } from "vitest";

/** The calls that are made only at power-on, or when a cartridge is opened or erased. */
const SELDOM_CALLED = { "src/device/renderer/native-display.ts": 1, "src/device/cartridge/native-slot.ts": 4 };

// XS turns a function into the C one only if it passes on `this` and its own arguments, and does nothing else.
// Any other call makes a function object each time. On a board, one such call a frame brings a collection every few seconds.
describe.skipIf(!hasHeadlessXs())("calls of C functions", () => {
  it("leave no garbage, unless they are seldom made", () =>
    inTemporaryFolder((cwd) => {
      const slowCalls = {};
      for (const [path, bytes] of firmwareSources()) {
        if (!path.endsWith(".ts") || !bytes.includes('native("')) continue;
        writeFileSync(join(cwd, "file.js"), transformSync(String(bytes), { loader: "ts" }).code);
        const { all } = execaSync(requireHeadlessXs().tool("xsc"), ["file.js", "-c", "-e"], { cwd, all: true });
        const count = all.match(/cannot optimize native/g)?.length;
        if (count) slowCalls[path] = count;
      }
      expect(slowCalls).toEqual(SELDOM_CALLED);
    }));
});
