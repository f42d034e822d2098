import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "tests/support/cli";
import { findTypeErrors } from "tools/added/check-code";
import { starterFiles } from "tools/added/starter";
import { startGame } from "tools/added/testing";
import { writeFolder } from "tools/system/folders";
import { expect, it } from "vitest";
import { examplesUnder } from "./manual";

it("the manual's game compiles, and plays to its end", async () => {
  const folder = scratchFolder();
  writeFolder(folder, starterFiles("whack"));
  writeFileSync(join(folder, "game.ts"), examplesUnder("A whole game")[0]);
  expect(await findTypeErrors(folder)).toEqual([]);
  const game = await startGame(folder);
  game.tap("SHOOT");
  game.step(20 * 60);
  expect([game.score, game.isOver]).toEqual([1, true]);
});
