import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { scratchFolder } from "tests/support/cli";
import { findTypeErrors } from "tools/added/check-code";
import { starterFiles } from "tools/added/starter";
import { startGame } from "tools/added/testing";
import { writeFolder } from "tools/system/folders";
import { expect, it } from "vitest";
import { examplesUnder } from "./manual";

it("the manual's game compiles, passes the manual's test, and plays to its end", async () => {
  const folder = scratchFolder();
  writeFolder(folder, starterFiles("whack"));
  writeFileSync(join(folder, "game.ts"), examplesUnder("A whole game")[0]);
  expect(await findTypeErrors(folder)).toEqual([]);
  const test = examplesUnder("Tests")[0]
    .replace(/^import .*/gm, "")
    .replace("import.meta", JSON.stringify(folder));
  const { code } = await transform(test, { loader: "ts" });
  await new Function("startGame", "expect", "it", `return ${code}`)(startGame, expect, (_, run) => run());
  const game = await startGame(folder);
  game.tap("SHOOT");
  game.step(20 * 60);
  expect([game.score, game.isOver]).toEqual([1, true]);
});
