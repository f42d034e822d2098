import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { PROJECT_ROOT } from "sim/headless/project";
import { worldFiles } from "tools/games/doctor-lucky/load-world";
import { runLucky } from "tools/games/doctor-lucky/run";
import { UserError } from "tools/system/user-error";
import { afterAll, describe, expect, it, vi } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "worlds-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const hut = file("hut.txt", "5 5 Изба\n4 Doc\n1\n0 0 4 4 Кухня\n2\n0 3 Pan\n0 2 Pot\nThe end");
const bad = file("bad.txt", "5 5 Hut\n4 Doc\n1\n0 0 4 4 Hut\n1\n1 3 Pan");

function command(args, input = "") {
  return spawnSync(process.execPath, [join(PROJECT_ROOT, "tools", "rifle-range.js"), ...args], {
    input,
    encoding: "utf8",
  });
}

/** Plays some entries, parted by commas, and gives all that was printed. */
async function play(options, entries, isInteractive = false) {
  const lines = entries.split(",");
  const printed = [];
  const readLine = async (prompt) => printed.push(prompt) && lines.shift();
  const print = (text) => printed.push(text);
  await runLucky(
    { isInteractive, print, readLine, clear: () => print("<clear>"), waitForCalm: () => print("<calm>") },
    options,
  );
  return printed.join("\n");
}

describe("rifle-range world", () => {
  it("prints JSON, and draws the map", () => {
    const png = join(folder, "map.png");
    const { status, stdout } = command(["world", hut, "--json", "--png", png]);
    const warnings = ["line 8: 1 extra line at the end ignored"];
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      name: "Изба",
      rooms: 1,
      items: 2,
      health: 4,
      neighbourPairs: 0,
      warnings,
    });
    expect(PNG.sync.read(readFileSync(png))).toMatchObject({ width: 320, height: 240 });
  });

  it("exits 1 with the line and the cause", () => {
    const stderr = `${bad}: line 6: the item "Pan" lies in room 1, but the rooms are 0 to 0\n`;
    expect(command(["world", bad, "--json"])).toMatchObject({ status: 1, stdout: "", stderr });
  });
});

describe("a world that lists more than it declares", () => {
  it("is refused with the line and both numbers", () => {
    const path = file("more.txt", `5 5 Hut\n4 Doc\n1\n0 0 4 4 Hut\n2\n${"0 3 Pan\n".repeat(20)}`);
    expect(() => worldFiles(path)).toThrow(`${path}: line 5: 2 items declared, but 20 listed`);
  });
});

describe("a build's world", () => {
  it("comes with its warnings printed, or is refused", () => {
    const printed = vi.spyOn(console, "error").mockImplementation(() => {});
    expect(Object.keys(worldFiles(hut))).toEqual(["world.bin"]);
    expect(printed.mock.calls).toEqual([[expect.stringContaining("warning: line 8")]]);
    printed.mockRestore();
    for (const path of [bad, folder, join(folder, "absent"), file("huge.txt", " ".repeat(70_000))]) {
      expect(() => worldFiles(path)).toThrow(UserError);
    }
  });
});

describe("rifle-range lucky", () => {
  it("reads piped entries, and ends cleanly when they do", () => {
    const { status, stdout, stderr } = command(["lucky", "--seed", "-5", "--turns", "9"], "y\r\n2\r\n");
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/seed -5.*Ada looks around.*6 turns left.*The input has ended/s);
  });

  it("plays to a kill, with the file's own names", async () => {
    const printed = await play({ world: hut }, "y,4,pan,5,1,5,bare hands");
    expect(printed).toMatch(/3 damage\. Nobody saw.*Ada wins!\nAda killed Doc in Кухня, after 3 turns\.$/s);
  });

  it("plays two humans and two robots for ten turns, alike for one seed", async () => {
    const entries = "no,10,4,Ann,library,1,h,Bob,10,,human,,,,r,,,,,4,1,2,4,2,2,2,2";
    const printed = await play({ seed: "3" }, entries);
    expect(printed).toMatch(
      /Ann, in Library.*Bob, in Dining Room.*Bag \(1\/1, full\).*Your bag is full.*He escapes!.*after 10 turns/s,
    );
    expect(await play({ seed: "3" }, entries)).toBe(printed);
  });

  it("explains wrong entries and lets choices be backed out of, at no cost", async () => {
    const printed = await play({ world: hut, turns: "5" }, "maybe,y,7,\x1b[31m,1,3,4,9,b,m,q");
    expect(printed).toMatch(/Type yes or no.*1 to 5, not "7".*no neighbours.*no pet.*"9" is not.*Goodbye/s);
    expect(printed.match(/turns left/g)).toHaveLength(1);
    expect(printed).not.toContain("\x1b");
  });

  it("refuses a bad argument, and asks a person for it again", async () => {
    await expect(play({ turns: "501" }, "")).rejects.toThrow(
      '--turns must be a whole number from 1 to 500, not "501".',
    );
    const printed = await play({ world: bad, turns: "x", seed: "1.5" }, `${hut},0,7,,y`, true);
    expect(printed).toMatch(/line 6.*not "x".*not "0".*not "1.5".*7 turns left/s);
  });

  it("tells a robot's deed only to the human who saw it", async () => {
    const world = file("row.txt", "5 15 Row\n9 Doc\n3\n0 0 4 4 Hall\n0 5 4 9 Den\n0 10 4 14 Loft\n1\n2 3 Pan");
    const printed = await play({ world }, "n,9,3,Rob,2,,r,Ann,0,,h,Bea,2,,h,2,q");
    expect(printed).toMatch(/Rob takes a turn.*== Ann.*You saw: Rob picks up Pan.*== Bea/s);
    expect(printed.match(/picks up/g)).toHaveLength(1);
  });

  it("clears the screen between people who share a keyboard", async () => {
    const printed = await play({ world: hut }, "n,,2,,,,h,,,,h,,2,,", true);
    expect(printed).toMatch(/Ada looks around.*<clear>\n<calm>\nPass the keyboard to Basil/s);
  });
});
