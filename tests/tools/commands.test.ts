import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { letPlay } from "sim/headless/bots/bot";
import { Marksman } from "sim/headless/bots/rifle-range";
import { Handheld } from "sim/headless/handheld";
import { formatReplay } from "sim/soft/replay";
import { parseReplay } from "sim/soft/replay-file";
import { hashScreen } from "sim/soft/rgb565";
import { rifleRange, scratchFolder, withoutSdk } from "tests/support/cli";
import { checkNode, checkPaths, checkPorts, checkSdk } from "tools/sdk/checkup";
import { listPorts } from "tools/sdk/ports";
import { Sdk } from "tools/sdk/sdk";
import { describe, expect, it } from "vitest";

describe("rifle-range replay", () => {
  it("prints the result, writes the screen, and keeps saves in a folder for the next run", () => {
    const cwd = scratchFolder();
    const handheld = new Handheld({ game: "rifle-range", mode: "match", seed: 5 }).run(1);
    letPlay(handheld, new Marksman(handheld), 300);
    while (handheld.screen === "play") handheld.tap("SHOOT");
    const { score } = handheld.arcade.status();
    writeFileSync(join(cwd, "007"), formatReplay(handheld.recording()));
    writeFileSync(join(cwd, "boot.json"), '{"ticks": 200}');
    expect(JSON.parse(rifleRange(["replay", "007", "--png", "1", "--saves", "kept"], { cwd }).stdout)).toEqual({
      score,
      over: true,
      screen: "initials",
      best: { "rifle-range": score },
      screenHash: hashScreen(handheld.display.pixels),
      worstFrame: { pixels: 76_800, rectangles: expect.any(Number) },
    });
    expect(PNG.sync.read(readFileSync(join(cwd, "1")))).toMatchObject({ width: 320, height: 240 });
    expect(readdirSync(join(cwd, "kept")).length).toBe(handheld.store.keys.size);
    const again = JSON.parse(rifleRange(["replay", "boot.json", "--saves", "kept"], { cwd }).stdout);
    expect(again).toMatchObject({ screen: "launcher", over: false, best: { "rifle-range": score } });
  });

  it("exits 1 on a malformed file, with the cause and no stack trace", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "bad.json"), '{"game": "rifle-range"}');
    expect(rifleRange(["replay", "bad.json"], { cwd })).toMatchObject({
      status: 1,
      stdout: "",
      stderr: "bad.json is not a replay: ticks is missing\n",
    });
  });

  it.each([
    ["", "it is empty"],
    ["{", "it is not JSON"],
    ['{\n"ticks":\n\u001b[1m}', /^it is not JSON \([ -~]+\)$/],
    ["[]", "must be a JSON object"],
    ['{"ticks": -1}', "ticks must be a whole number"],
    ['{"ticks": 1, "tick": 2}', "tick is not a field of a replay"],
    ['{"ticks": 1, "game": "pong"}', "game must be one of rifle-range"],
    ['{"ticks": 1, "game": "rifle-range", "mode": "duel"}', "mode must be one of classic, match"],
    ['{"ticks": 1, "events": [[0, "FIRE", "down"]]}', "events[0][1] must be one of LEFT"],
    ['{"ticks": 1, "events": [[0, "POINTER", "down"]]}', "events[0][3] must be a whole number"],
    ['{"ticks": 1, "files": {"../x.bin": ""}}', "is not a plain file name"],
  ])("refuses %j", (text, cause) => {
    expect(() => parseReplay(Buffer.from(text))).toThrow(cause);
  });

  it.each(["utf8", "utf16le"])("reads %s with a byte-order mark, and events in any order", (encoding) => {
    const text = '\ufeff{"ticks": 9, "events": [[5, "GO", "up"], [2, "GO", "down"]]}';
    expect(parseReplay(Buffer.from(text, encoding)).events.map(([tick]) => tick)).toEqual([2, 5]);
  });
});

describe("the command line", () => {
  it("says in two lines that mcsim needs the SDK, and how to play without it", () => {
    const { status, stderr } = rifleRange(["mcsim"], { env: withoutSdk() });
    expect([status, stderr.trimEnd().split("\n")]).toEqual([
      1,
      [expect.stringContaining("Getting%20Started"), expect.stringContaining("npm start")],
    ]);
  });

  it("lists the commands for an unknown one, and the boards for an unknown board", () => {
    expect(rifleRange(["flsh"]).stderr).toMatch(/no command "flsh".*flash/);
    expect(rifleRange(["flash", "--board", "uno"]).stderr).toContain("cyd, devkit, m5stack, moddable-two, odroid-go");
  });
});

describe("rifle-range doctor", () => {
  it("gives every failure a remedy, and exits 1", () => {
    const { status, stdout } = rifleRange(["doctor"], { env: withoutSdk() });
    expect(status).toBe(1);
    expect(stdout).toMatch(/^ok +Node/);
    expect(stdout).toMatch(/FAIL +Moddable SDK: not found\n +Install it/);
    expect(stdout).toMatch(/FAIL +ESP-IDF: IDF_PATH is not set\n +Install ESP-IDF/);
  });

  it("compares versions as numbers", () => {
    expect(["20.9.0", "20.19.0", "100.0.0"].map((version) => checkNode(version).remedy === undefined)).toEqual([
      false,
      true,
      true,
    ]);
  });

  it("notices an old SDK whose tools are not built", () => {
    const root = scratchFolder();
    mkdirSync(join(root, "tools"));
    writeFileSync(join(root, "tools", "VERSION"), "5.10.0\n");
    expect(checkSdk(new Sdk(root), root)).toMatchObject([
      { remedy: expect.stringContaining("Update") },
      { found: expect.stringContaining("no mcconfig"), remedy: expect.stringContaining("Build") },
    ]);
  });

  it.skipIf(process.platform === "win32")("finds USB ports, and names one that may not be opened", async () => {
    const devices = scratchFolder();
    for (const name of ["tty0", "ttyUSB0", "cu.usbserial-1"]) writeFileSync(join(devices, name), "");
    expect(checkPorts(await listPorts(devices), (port) => !port.endsWith("USB0"))).toEqual([
      { subject: "Serial port", found: join(devices, "cu.usbserial-1") },
      {
        subject: "Serial port",
        found: expect.stringMatching(/no permission.*USB0/),
        remedy: expect.stringContaining("dialout"),
      },
    ]);
  });

  it("names a path that make cannot take", () => {
    expect(
      checkPaths([
        ["/a b", "Move it."],
        ["/josé/a-b_c.d", ""],
        ["/a$b", "Move it."],
      ]),
    ).toEqual([
      { subject: "Paths", found: expect.stringContaining('the space in "/a b"'), remedy: "Move it." },
      { subject: "Paths", found: expect.stringContaining('the "$" in "/a$b"'), remedy: "Move it." },
    ]);
  });
});
