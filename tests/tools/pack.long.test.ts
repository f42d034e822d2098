import { existsSync, linkSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rifleRange, scratchFolder, withoutSdk } from "tests/support/cli";
import { readFolder } from "tools/system/folders";
import { describe, expect, it } from "vitest";

describe("rifle-range pack", () => {
  /** A folder with a new game in it, on a computer with no SDK. */
  function withGame() {
    const [cwd, env] = [scratchFolder(), withoutSdk()];
    rifleRange(["new", "hop"], { cwd });
    return { cwd, pack: (...args) => rifleRange(["pack", "hop", ...args], { cwd, env }) };
  }

  it("writes ID.html with no SDK, says what it lacks, and gives the same file again", () => {
    const { cwd, pack } = withGame();
    expect(pack()).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/saves-key\.txt.*\nWrote hop\.html/),
      stderr: expect.stringMatching(/lacks a cartridge.*\n.*needs the Moddable SDK/),
    });
    const first = readFileSync(join(cwd, "hop.html"), "utf8");
    expect(pack()).toMatchObject({ status: 0, stdout: expect.not.stringContaining("saves-key") });
    expect(readFileSync(join(cwd, "hop.html"), "utf8") === first).toBe(true);
  });

  it.skipIf(process.platform === "win32")("overwrites none of the game's files, under any name", () => {
    const { cwd, pack } = withGame();
    writeFileSync(join(cwd, "hop/saves-key.txt"), "mine");
    writeFileSync(join(cwd, "shared.ts"), "export {};");
    writeFileSync(join(cwd, "hop/game.ts"), '\nimport "../shared";', { flag: "a" });
    symlinkSync("hop/art/palette.gpl", join(cwd, "link.html"));
    linkSync(join(cwd, "hop/game.test.ts"), join(cwd, "twin.html"));
    writeFileSync(join(cwd, "hop.html"), "A page of my own");
    const before = readFolder(cwd);
    for (const out of ["hop/game.ts", "hop/saves-key.txt", "shared.ts", "link.html", "twin.html"]) {
      expect(pack("--out", out)).toMatchObject({ status: 1, stderr: expect.stringContaining("would destroy") });
    }
    expect(pack("--out", "hop").stderr).toContain("is a folder");
    expect(pack().stderr).toContain('"pack" did not write it');
    expect(readFolder(cwd)).toEqual(before);
  });

  it("refuses an emptied key, since players would lose their scores", () => {
    const { cwd, pack } = withGame();
    writeFileSync(join(cwd, "hop/saves-key.txt"), "\r\n");
    expect([pack().stderr, existsSync(join(cwd, "hop.html"))]).toEqual([expect.stringContaining("is empty"), false]);
  });
});
