import { linkSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { PNG } from "pngjs";
import { letPlay } from "sim/headless/bots/bot";
import { Masher } from "sim/headless/bots/masher";
import { Marksman } from "sim/headless/bots/rifle-range";
import { Handheld } from "sim/headless/handheld";
import { playOnNode } from "sim/headless/play-replay";
import { BadFile } from "sim/soft/json-file";
import { formatReplay } from "sim/soft/replay";
import { parseReplay } from "sim/soft/replay-file";
import { hashScreen } from "sim/soft/rgb565";
import { rifleRange, scratchFolder, withoutSdk } from "tests/support/cli";
import { checkNode, checkPaths, checkPorts, checkSdk } from "tools/sdk/checkup";
import { listPorts, usbNames } from "tools/sdk/ports";
import { Sdk } from "tools/sdk/sdk";
import { serve } from "tools/site/server";
import { describe, expect, it } from "vitest";

describe("rifle-range replay", () => {
  it("prints the result, writes the screen, and keeps saves in a folder for the next run", () => {
    const cwd = scratchFolder();
    const handheld = new Handheld({ game: "rifle-range", mode: "match", seed: 5 }).run(1);
    letPlay(handheld, new Marksman(handheld), 300);
    letPlay(handheld, new Masher(handheld, 1), 50_000).run(1);
    const { score } = handheld.arcade.status();
    writeFileSync(join(cwd, "007"), formatReplay(handheld.recording()));
    writeFileSync(join(cwd, "boot.json"), '{"ticks": 200}');
    expect(JSON.parse(rifleRange(["replay", "007", "--png", "1", "--saves", "kept"], { cwd }).stdout)).toEqual({
      score,
      over: true,
      screen: "initials",
      best: { "rifle-range": score },
      records: handheld.arcade.status().records,
      tables: { "rifle-range": { match: [{ initials: "---", score }] } },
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
    ['{\n"ticks": 1,\n}', "on line 3"],
    ["[]", "must be a JSON object"],
    ['{"ticks": -1}', "ticks must be a whole number"],
    ['{"ticks": 1, "tick": 2}', "tick is not a field of a replay"],
    ['{"ticks": 1, "game": "pong"}', "game must be one of rifle-range"],
    ['{"ticks": 1, "game": "rifle-range", "mode": "duel"}', "mode must be one of classic, match"],
    ['{"ticks": 1, "events": [[0, "FIRE", "down"]]}', "events[0][1] must be one of LEFT"],
    ['{"ticks": 1, "events": [[0, "POINTER", "down"]]}', "events[0][3] must be a whole number"],
    ['{"ticks": 1, "files": {"../x.bin": ""}}', "is not a plain file name"],
    ['{"ticks": 2160001}', "ticks must be a whole number from 0 to 2160000"],
    [`{"ticks": 1, "files": {"world.bin": "${btoa("9 9 Hut")}"}}`, "is not a compiled world"],
    ['{"ticks": 1, "\\u001b[2J": 1}', /^"\\u001b\[2J" is not a field/],
    ['{"ticks": 1, "game": "\\u009b2J"}', /found "\\u009b2J"/],
  ])("refuses %j", (text, cause) => {
    expect(() => parseReplay(Buffer.from(text))).toThrow(cause);
  });

  it("quotes a vast field short, and refuses too many events", () => {
    const refusal = (replay) => () => parseReplay(Buffer.from(JSON.stringify({ ticks: 1, ...replay })));
    const vast = "x".repeat(1 << 20);
    for (const replay of [{ game: vast }, { [vast]: 1 }, { saves: { [vast]: "" } }, { events: [[0, vast]] }])
      expect(refusal(replay)).toThrow(/^.{1,250}$/);
    expect(refusal({ events: Array(1_000_001).fill(0) })).toThrow("events must be at most 1000000");
  });

  it("refuses a vast file, and writes over no file that it reads", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "vast.json"), "");
    truncateSync(join(cwd, "vast.json"), 600e6);
    expect(rifleRange(["replay", "vast.json"], { cwd })).toMatchObject({
      status: 1,
      stderr: "vast.json is too big: the limit is 32 MB.\n",
    });
    const files = { "1.10": '{"ticks": 1}', "hut.txt": "9 9 Hut\n5 Doc\n1\n0 0 3 3 Hall\n0\n" };
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(join(cwd, name), text);
      linkSync(join(cwd, name), join(cwd, `${name}.png`));
      const { status, stderr } = rifleRange([name === "1.10" ? "replay" : "world", name, "--png", `${name}.png`], {
        cwd,
      });
      expect([status, stderr, readFileSync(join(cwd, name), "utf8")]).toEqual([
        1,
        expect.stringContaining("destroy"),
        text,
      ]);
    }
  });

  it("reads or refuses any edit of a replay, and plays what it reads", () => {
    const text =
      '{"game":"mines","seed":3,"ticks":20,"saves":{"a.0":"AAAA"},"events":[[1,"GO","down"],[2,"POINTER","down",9,9],[3,"KEY",4],[5,"POWER","cut"]]}';
    const scrap = fc.constantFrom(...'{}[]",:-0179.e\\\0é', "null", "[]", "1e99", '"__proto__"', '"UP"', "");
    const verdicts = new Set();
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(text.length), fc.nat(2), scrap), { maxLength: 2 }), (edits) => {
        const edited = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text);
        try {
          playOnNode({ ...parseReplay(Buffer.from(edited)), ticks: 8 });
          verdicts.add("read");
        } catch (error) {
          if (!(error instanceof BadFile)) throw error;
          verdicts.add("refused");
        }
      }),
      { numRuns: 400 },
    );
    expect(verdicts.size).toBe(2);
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
    expect(rifleRange(["flash", "--board", "uno"]).stderr).toContain("cyd, cyd-2usb, devkit");
  });
});

describe("the server of play", () => {
  it("outlives malformed requests", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "index.html"), "hello");
    const server = await serve(folder, [0]);
    const address = `http://127.0.0.1:${server.address().port}/`;
    for (const range of ["bytes=4-1", "bytes=-9--1", "bytes=x", "bytes=1e99-", "="])
      expect(await (await fetch(address, { headers: { range } })).text()).toBe("hello");
    for (const path of ["%", "%00", "..%2f..%2fetc"]) expect((await fetch(address + path)).ok).toBe(false);
    server.close();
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

  it("accepts only the versions of Node that the packages support", () => {
    const versions = ["20.9.0", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "23.11.0", "100.0.0"];
    const accepted = versions.filter((version) => checkNode(version).remedy === undefined);
    expect(accepted).toEqual(["20.19.0", "22.12.0", "100.0.0"]);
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
    expect(checkPorts(usbNames(await listPorts(devices)), (port) => !port.endsWith("USB0"))).toEqual([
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
