import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "sim/headless/project";
import { scratchFolder } from "tests/support/cli";
import { describe, expect, it } from "vitest";
import { examplesUnder } from "./manual";

const [pictures, artImport] = examplesUnder("Building a game into the arcade");

/** The files in `released` are word for word those of the first released manual, whose steps must go on working. */
const released = (name) => readFileSync(join(import.meta.dirname, "released", name), "utf8");

describe.each([
  ["today's", pictures, examplesUnder("A whole game")[0].replace(/(^import .*\.png";\n)+/m, artImport), "whack"],
  ["the released", released("pictures.ts"), released("definition.ts"), "{ whackDefinition as whack }"],
])("Whack, after %s manual's steps in a copy of the project", (_, art, definition, imported) => {
  it("compiles and plays to its score table", () => {
    const cwd = scratchFolder();
    for (const name of ["assets", "sim", "src", "tools", "package.json", "tsconfig.base.json", "tsconfig.json"])
      cpSync(join(PROJECT_ROOT, name), join(cwd, name), { recursive: true });
    symlinkSync(join(PROJECT_ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
    const node = (...args) => execFileSync(process.execPath, args, { cwd, encoding: "utf8" });

    for (const folder of ["src/games/whack", "assets/art/whack"]) mkdirSync(join(cwd, folder));
    writeFileSync(join(cwd, "src/games/whack/definition.ts"), definition);
    writeFileSync(join(cwd, "assets/art/whack/index.ts"), art);
    const catalogue = readFileSync(join(cwd, "src/catalogue.ts"), "utf8").replace("]);", "whack]);");
    writeFileSync(join(cwd, "src/catalogue.ts"), `import ${imported} from "games/whack/definition";\n${catalogue}`);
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
