import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { scratchFolder } from "tests/support/cli";
import { describe, expect, it } from "vitest";

describe("the example game", () => {
  it("compiles and plays to its score table, after the manual's steps in a copy of the project", () => {
    const cwd = scratchFolder();
    for (const name of ["assets", "sim", "src", "tools", "package.json", "tsconfig.base.json", "tsconfig.json"])
      cpSync(join(PROJECT_ROOT, name), join(cwd, name), { recursive: true });
    symlinkSync(join(PROJECT_ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
    const node = (...args) => execFileSync(process.execPath, args, { cwd, encoding: "utf8" });

    cpSync(join(import.meta.dirname, "whack", "definition.ts"), join(cwd, "src/games/whack/definition.ts"));
    cpSync(join(import.meta.dirname, "whack", "pictures.ts"), join(cwd, "assets/art/whack/index.ts"));
    const catalogue = readFileSync(join(cwd, "src/catalogue.ts"), "utf8").replace("]);", "whackDefinition]);");
    writeFileSync(
      join(cwd, "src/catalogue.ts"),
      `import { whackDefinition } from "games/whack/definition";\n${catalogue}`,
    );
    node("tools/rifle-range.js", "assets", "whack");
    node("node_modules/typescript/bin/tsc", "-p", "src");

    writeFileSync(join(cwd, "whack.json"), '{"game": "whack", "ticks": 1300, "events": [[10, "SHOOT", "down"]]}');
    expect(JSON.parse(node("tools/rifle-range.js", "replay", "whack.json"))).toMatchObject({
      over: true,
      screen: "initials",
      best: { whack: 1 },
    });
  });
});
