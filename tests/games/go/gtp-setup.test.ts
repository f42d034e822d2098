import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { rifleRange } from "tests/support/cli";
import { expect, it } from "vitest";

it("prints a command that works as Sabaki starts it: with no shell and no PATH, in the program's folder", () => {
  const [, path, script, rest] = /^Path: +(.+)\nArguments: (".+") (.+)\n$/.exec(rifleRange(["gtp", "--setup"]).stdout);
  const options = { cwd: dirname(path), env: { PATH: "" }, input: "name\nboardsize 9\ngenmove b\n", encoding: "utf8" };
  const { stdout, stderr, status } = spawnSync(path, [JSON.parse(script), ...rest.split(" ")], options);
  expect([stderr, status]).toEqual(["", 0]);
  expect(stdout).toMatch(/^= Rifle Range Go\n\n= ?\n\n= [A-J][1-9]\n\n$/);
});
