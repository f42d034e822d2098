import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Handheld } from "sim/headless/handheld";
import { playOnNode } from "sim/headless/play-replay";
import { rifleRange, scratchFolder, withoutSdk } from "tests/support/cli";
import { findMissingBuiltIns, findTypeErrors } from "tools/added/check-code";
import { mashGame } from "tools/added/check-play";
import { definitionFaults } from "tools/added/check-texts";
import { Lineup } from "tools/added/lineup";
import { starterFiles } from "tools/added/starter";
import { startGame } from "tools/added/testing";
import { firmwareSources } from "tools/sdk/sources";
import { writeFolder } from "tools/system/folders";
import { describe, expect, it } from "vitest";

const STEP = "const { input, sound } = this.context;";
const TOP = "const GROUND_Y = 180;";

/** The starter game with some edits, in a folder of its own. */
function starter(...edits) {
  const folder = scratchFolder();
  writeFolder(folder, starterFiles("hunt"));
  const path = join(folder, "game.ts");
  const text = edits.reduce((all, [from, to]) => all.replace(from, to), readFileSync(path, "utf8"));
  writeFileSync(path, text);
  return { folder, placeOf: (part) => `${path}:${text.slice(0, text.indexOf(part)).split("\n").length}` };
}

const open = (folder) => Lineup.open({ games: "none", add: [folder] });

describe("rifle-range new", () => {
  it("makes a game that passes check, and overwrites nothing", () => {
    const options = { cwd: scratchFolder(), env: withoutSdk() };
    expect(rifleRange(["new", "hop"], options).status).toBe(0);
    expect(rifleRange(["check", "hop"], options)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Skipped: XS"),
      stderr: "",
    });
    writeFileSync(join(options.cwd, "hop", "game.ts"), "mine");
    expect(rifleRange(["new", "hop"], options).status).toBe(1);
    expect(readFileSync(join(options.cwd, "hop", "game.ts"), "utf8")).toBe("mine");
    expect([rifleRange(["new", "../up"], options).status, existsSync(join(options.cwd, "..", "up"))]).toEqual([
      1,
      false,
    ]);
  });
});

describe("an added game", () => {
  it.each([
    ["fourteen-chars", "too long"],
    ["bricks", "already taken"],
    ["settings.", "small letter"],
    ["go+", "small letter"],
  ])("may not have the id %s", async (id, cause) => {
    await expect(open(starter(['"hunt"', `"${id}"`]).folder)).rejects.toThrow(cause);
  });

  it("may not share an id with another", async () => {
    await expect(Lineup.open({ add: [starter().folder, starter().folder] })).rejects.toThrow("already taken");
  });

  it("is told its own file, line and tick when it throws", async () => {
    const { folder, placeOf } = starter([STEP, `${STEP}\nif (this.ticksLeft === 1790) throw new Error("oops");`]);
    const lineup = await open(folder);
    const replay = { game: "hunt", seed: 1, ticks: 50, events: [] };
    expect(() => lineup.explaining(() => playOnNode(replay, lineup))).toThrow(
      `${placeOf("oops")} threw at tick 10: Error: oops`,
    );
  });

  it("is shown the line of a syntax error, a missing picture and a wrong type", async () => {
    await expect(open(starter([TOP, "const = 1;"]).folder)).rejects.toThrow(/game\.ts:\d+.*\n.*const = 1/);
    await expect(open(starter(["coin.png", "gem.png"]).folder)).rejects.toThrow("gem.png");
    const { folder } = starter([TOP, 'const GROUND_Y: number = "low";']);
    expect(await findTypeErrors(folder)).toEqual([expect.stringMatching(/game\.ts:\d+: TS2322/)]);
  });

  it.each([
    ["Math.random()", "context.random"],
    ["new Date().getTime()", "Count ticks"],
    ['eval("1")', "strips the compiler"],
    ["(1).toLocaleString().length", "no locales"],
  ])("is told what to write instead of %s, though no play reaches it", async (code, advice) => {
    const { folder, placeOf } = starter([STEP, `${STEP}\nif (this.score < 0) this.x = ${code};`], ["Coins ", "Date "]);
    const faults = await findMissingBuiltIns((await open(folder)).added[0]);
    expect(faults).toEqual([expect.stringContaining(advice)]);
    expect(faults[0]).toContain(placeOf(code));
  });

  it.each([
    ["const SEEN = [0];", "SEEN[0]++;", /game\.ts:\d+: SEEN is made while loading/],
    ["const SEEN = new Uint8Array(2);", "SEEN[1] = 1;", /SEEN is made while loading/],
    ["let ticks = 0;", "ticks++;", /ticks is made while loading/],
    ["const SEEN = Object.freeze([0]) as number[];", "SEEN[0]++;", /read only.*made while loading/],
    ["", "this.coinX = 320 * Math.random();", /not deterministic/],
    ["", 'this.context.setKeys("Walk to the left", "", "", "");', /"Walk to the left" is too long/],
  ])("is caught by mashing with %s %s", async (top, step, fault) => {
    const lineup = await open(starter([TOP, `${TOP}\n${top}`], [STEP, `${STEP}\n${step}`], ["30 *", "2 *"]).folder);
    expect(mashGame(lineup, lineup.added[0]).faults).toContainEqual(expect.stringMatching(fault));
  });

  it("is told of texts that do not fit", async () => {
    const { games } = await open(
      starter(['"Hunt"', '"The Very Long Hunt for All of the Coins"'], ['"Jump", "Walk', '"跳", "Walk']).folder,
    );
    expect(definitionFaults(new Handheld().arcade.shell.stage, games[0])).toEqual([
      expect.stringContaining("The title"),
      expect.stringContaining("the font lacks"),
    ]);
  });

  it("may put things at fractions of a pixel", async () => {
    const look = async (x) => {
      const game = await startGame(starter(["walker, this.x", `walker, ${x}`]).folder);
      game.step(3);
      return game.screenHash;
    };
    expect(await look(100.7)).toBe(await look(100));
  });

  it("can be the only game in the firmware", async () => {
    const sources = firmwareSources();
    await (await open(starter().folder)).applyTo(sources);
    const left = [...sources.keys()].filter((path) => /^src\/games\/.*\/|sheets\//.test(path));
    expect(left.sort()).toEqual([
      "assets/generated/sheets/added0.sheet",
      "assets/generated/sheets/arcade.sheet",
      "src/games/added0/definition.js",
    ]);
  });
});

describe("the manual of the engine", () => {
  it("has examples that compile and play, and shows every export", async () => {
    const page = readFileSync("docs/engine.md", "utf8");
    const { folder } = starter();
    const examples = [...page.matchAll(/```ts\n(.*?)```/gs)].map((match) => match[1]);
    const definition = readFileSync(join(folder, "game.ts"), "utf8").match(/export default .*/s)[0];
    const start = `import type { GameDefinition as Whole } from "rifle-range/engine";
import cover from "./art/cover.png";\nimport icon from "./art/icon.png";\nimport { start } from "./example";\n`;
    for (const example of examples) {
      writeFileSync(join(folder, "example.ts"), example);
      const whole = definition
        .replace(/start: .*/, example.includes("save:") ? "start, saveBytes: 9," : "start,")
        .replace("GameDefinition", "Whole");
      writeFileSync(join(folder, "game.ts"), start + whole);
      const lineup = await open(folder);
      expect([...(await findTypeErrors(folder)), ...mashGame(lineup, lineup.added[0]).faults], example).toEqual([]);
    }
    const names = readFileSync("src/game-api.ts", "utf8").match(/(?<=\{[^}]*)\b(?!type\b)\w+(?=[^{]*\})/g);
    expect([examples.length, names.filter((name) => !page.includes(name))]).toEqual([8, []]);
  });
});
