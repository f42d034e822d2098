import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rifleRange, scratchFolder } from "tests/support/cli";
import { expect, it } from "vitest";

it("check, flash and image refuse games whose saves cannot all fit", () => {
  const cwd = scratchFolder();
  const ids = ["one", "two", "three"];
  for (const id of ids) {
    rifleRange(["new", id], { cwd });
    const path = join(cwd, id, "game.ts");
    writeFileSync(path, readFileSync(path, "utf8").replace(/^ {2}pace:/m, "  saveBytes: 2000,\n$&"));
  }
  const added = [...ids.flatMap((id) => ["--add", id]), "--board", "devkit"];
  for (const command of [
    ["check", ...ids],
    ["flash", ...added],
    ["image", ...added, "--out", "site"],
  ]) {
    const { status, stderr } = rifleRange(command, { cwd });
    expect([status, stderr], command[0]).toEqual([1, expect.stringMatching(/cannot all fit.*one 2000, two 2000/)]);
  }
}, 60_000);
