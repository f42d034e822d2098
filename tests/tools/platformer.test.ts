import { readFileSync } from "node:fs";
import { playOnNode } from "sim/headless/play-replay";
import { scratchFolder } from "tests/support/cli";
import { Lineup } from "tools/added/lineup";
import { starterFiles } from "tools/added/starter";
import { writeFolder } from "tools/system/folders";
import { describe, expect, it, vi } from "vitest";

describe("the platformer template", () => {
  const files = starterFiles("far-home", "platformer");
  const text = (name) => Buffer.from(files.get(name)).toString();

  it("has under 200 lines of code", () => {
    const code = [...files.keys()].filter((name) => /(?<!\.test)\.ts$/.test(name));
    expect(code).toContain("game.ts");
    expect(code.map(text).join("").match(/\n/g).length).toBeLessThan(200);
  });

  it.each([
    ["its own recording, of buttons", text("win.json")],
    ["a finger", readFileSync("tests/fixtures/platformer-by-finger.json", "utf8")],
  ])("is won with no life lost, one press at a time, by %s", async (_, json) => {
    const replay = JSON.parse(json);
    expect(replay.events.map((event) => event[2]).join("")).toMatch(/^(downup)+$/);
    const folder = scratchFolder();
    writeFolder(folder, files);
    const { games, assets } = await Lineup.open({ games: "none", add: [folder] });
    const start = vi.fn(games[0].start);
    playOnNode(replay, { games: [{ ...games[0], start }], assets });
    expect(start.mock.results[0].value).toMatchObject({ lives: 3, outcome: { won: true, rankedScore: 460 } });
  });
});
