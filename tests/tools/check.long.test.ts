import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "engine/random";
import { PNG } from "pngjs";
import { COMMAND, rifleRange, scratchFolder, withoutSdk } from "tests/support/cli";
import { busy, smallGame } from "tests/support/small-game";
import { standInIdf, standInSdk } from "tests/support/stand-in-tools";
import { FLASH_ROOM_BYTES } from "tools/bench/budgets";
import { expect, it, onTestFinished } from "vitest";

const IDLE = { "idle.json": '{"game": "small", "ticks": 20}' };

/** This regular expression would take years, and no probe of the game's can stop it. */
const STUCK = 'console.log("going in");\nwhile (/^(a+)+$/.test("a".repeat(60) + "b"));';

const run = (...args) => rifleRange(args, { env: withoutSdk() });

it("check names what it skipped, and does not call the game ready", () => {
  const { status, stdout } = run("check", smallGame({ step: 'console.log("noise");' }).folder);
  expect([status, stdout.includes("noise"), stdout.includes("is ready")]).toEqual([0, false, false]);
  expect(stdout.trim().split("\n").at(-1)).toMatch(/Skipped: XS, the heap, the frame time and the flash/);
});

it("check fails a game that is far too slow, even with no SDK", () => {
  const { status, stderr } = run("check", smallGame({ step: busy(50_000) }).folder);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/too slow.*at most 1\d frames a second/)]);
});

it("check, flash and image refuse a game of 5 MB, even with no SDK", () => {
  const random = new Random(1);
  const picture = () => {
    const png = new PNG({ width: 320, height: 222 });
    for (let at = 0; at < png.data.length; at++) png.data[at] = at % 4 === 3 ? 255 : random.below(256);
    return PNG.sync.write(png);
  };
  const names = Array.from({ length: 36 }, (_, index) => `scene${index}`);
  const top = `${names.map((name) => `import ${name} from "./${name}.png";`).join("\n")}\nexport const SCENES = [${names}];`;
  const { folder } = smallGame({ top }, Object.fromEntries(names.map((name) => [`${name}.png`, picture()])));
  const added = ["--add", folder, "--board", "devkit"];
  for (const command of [
    ["check", folder],
    ["flash", ...added],
    ["image", ...added, "--out", scratchFolder()],
  ]) {
    const { status, stderr } = run(...command);
    expect([status, stderr], command[0]).toEqual([1, expect.stringMatching(/do not fit the board's flash.*--games/s)]);
  }
});

it.skipIf(process.platform !== "linux")("image blames the size when ESP-IDF refuses a link that is too big", () => {
  const env = { ...standInIdf().env, ...standInSdk(), FAILING: "build" };
  const link = `\necho "static const txU1 code[$BYTES] =" | tee $build/../../mc.xs.c > $build/../../mc.resources.c\n`;
  appendFileSync(join(env.MODDABLE, "build/bin/lin/release/mcconfig"), link);
  const isBlamed = (bytes) => {
    const command = ["image", "--board", "devkit", "--out", scratchFolder()];
    const { status, stderr } = rifleRange(command, { env: { ...env, BYTES: `${bytes}` } });
    return [status, /do not fit the board's flash.*--games/s.test(stderr)];
  };
  expect([...isBlamed(FLASH_ROOM_BYTES), ...isBlamed(FLASH_ROOM_BYTES + 1)]).toEqual([1, false, 1, true]);
});

it("check, and replay on both engines, name a tick that never ends", () => {
  const { folder, placeOf } = smallGame({ step: "while (game.tick > 9) game.score = 1;" }, IDLE);
  const replay = ["replay", join(folder, "idle.json"), "--add", folder];
  for (const command of [["check", folder], replay, [...replay, "--engine", "xs"]]) {
    const { status, stderr } = run(...command);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`${placeOf("while")} was stopped at tick 10`)]);
  }
});

it("replay names the last line that ran when a built-in never returns, and prints the game's console apart", () => {
  const { folder, placeOf } = smallGame({ step: STUCK }, IDLE);
  const { status, stdout, stderr } = run("replay", join(folder, "idle.json"), "--add", folder);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(`going in\n${placeOf("while")} was stopped at tick 0`);
});

it.skipIf(process.platform === "win32")("Ctrl-C ends a replay in the middle of a tick", async () => {
  const { folder } = smallGame({ step: STUCK }, IDLE);
  const child = spawn(process.execPath, [COMMAND, "replay", join(folder, "idle.json"), "--add", folder]);
  onTestFinished(() => child.kill("SIGKILL"));
  let said = "";
  await once(
    child.stderr.on("data", (text) => (said += text)),
    "data",
  );
  child.kill("SIGINT");
  expect([await once(child, "close"), said]).toEqual([[130, null], "going in\n"]);
});
