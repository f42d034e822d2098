import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CARTRIDGE_NAME, readHeader } from "arcade/cartridge-format";
import { CATALOGUE } from "catalogue";
import { letPlay } from "sim/headless/bots/bot";
import { Masher } from "sim/headless/bots/masher";
import { Handheld } from "sim/headless/handheld";
import { fingerprintOf, playOnNode } from "sim/headless/play-replay";
import { leaveForLauncher, openFrontPage, startFromFrontPage } from "sim/headless/tour";
import { SoftSlot } from "tests/cartridge/soft-slot";
import { rifleRange, scratchFolder } from "tests/support/cli";
import { AddedGame } from "tools/added/added-game";
import { Lineup } from "tools/added/lineup";
import { assembleCartridge } from "tools/cartridge/assemble";
import { ALLOWED_GLOBALS, BUILT_INS } from "tools/cartridge/built-ins";
import { compileArchive, makeCartridge } from "tools/cartridge/make-cartridge";
import { insertCartridge } from "tools/cartridge/simulator-slot";
import { findSdk } from "tools/sdk/sdk";
import { playOnXs } from "tools/sdk/xs-replay";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { beforeEach, describe, expect, it } from "vitest";
import { CAN_DRIVE_MCSIM, McsimWindow } from "./support/mcsim-window";

const sdk = findSdk();
let game: AddedGame;
let lineup: Lineup;
let cartridge: Uint8Array;

/** Makes a new game and its cartridge, for the length of a test. */
async function makeFromTemplate(...options: string[]) {
  const folder = scratchFolder();
  rifleRange(["new", "stars", ...options], { cwd: folder });
  game = await AddedGame.open(join(folder, "stars"), 0, CARTRIDGE_NAME);
  lineup = new Lineup(CATALOGUE, [game]);
  cartridge = await makeCartridge(sdk, game);
}

/** A handheld on Node with the same cartridge in its slot. */
function twin() {
  const slot = new SoftSlot();
  slot.bytes.set(cartridge);
  slot.firmware = { xs: readHeader(cartridge).label.xs };
  slot.code = () => game.load().definition;
  return new Handheld({ platform: { cartridgeSlot: slot } }, lineup.assets);
}

/** Plays a game from the launcher for a while, and goes back there. */
function visit(handheld, definition) {
  startFromFrontPage(openFrontPage(handheld, definition.id), definition);
  return leaveForLauncher(letPlay(handheld, new Masher(handheld, 1), 200).letGo());
}

/** The starter's cartridge, with other code in it. */
async function cartridgeOf(script: string) {
  return assembleCartridge(readHeader(cartridge).label, game.sheet, await compileArchive(sdk, script));
}

/** Plays the starter's cartridge for some ticks, with a game that runs some code in its first step. */
async function runInCartridge(code: string, imports = "") {
  const script = `${imports}
    export default { modes: [{}], pace: "action", start: (context) => ({ score: 0, draw() {}, step() { ${code} } }) };`;
  const replay = { game: game.definition.id, seed: 1, ticks: 3, events: [] };
  return (await playOnXs(replay, {}, undefined, await cartridgeOf(script))).status.score;
}

describe.skipIf(!hasHeadlessXs())("a cartridge on XS", () => {
  beforeEach(() => makeFromTemplate());

  it("is sent in under ten seconds at 460,800 baud, even if every byte must be escaped", () => {
    expect((2 * cartridge.length * 10) / 460_800).toBeLessThan(10);
  });

  it("wins the platformer with the pixels and the saves that it gives on Node, in every frame", async () => {
    await makeFromTemplate("--template", "platformer");
    const replay = JSON.parse(readFileSync(join(game.folder, "win.json"), "utf8"));
    const everyFrame = { hashFrames: true };
    expect(fingerprintOf(await playOnXs(replay, everyFrame, undefined, cartridge))).toEqual(
      fingerprintOf(playOnNode(replay, lineup, everyFrame)),
    );
  });

  it("gives back all of its memory, and the largest built-in games play afterwards", async () => {
    await makeFromTemplate("--template", "platformer");
    const handheld = openFrontPage(twin(), "stars");
    const largest = CATALOGUE.filter(({ id }) => id === "invaders" || id === "doctor-lucky");
    const loaded = handheld.run(5).tick;
    const left = handheld.tap("GO").run(30).tick;
    for (const definition of [game.definition, ...largest, game.definition]) visit(handheld, definition);
    const { frames, screen, status } = await playOnXs(handheld.recording(), { weighHeap: true }, undefined, cartridge);
    expect([status, screen]).toEqual([handheld.arcade.status(), handheld.display.pixels]);

    const before = openFrontPage(twin(), "stars").tick - 10;
    const idle = twin().tap("SHOOT").run(before);
    const { slots, chunkBytes } = (
      await playOnXs(idle.recording(), { weighHeap: true }, undefined, cartridge)
    ).frames.at(-1);
    expect(frames[loaded - 1].slots).toBeGreaterThan(slots + 200);
    expect(frames[left - 1]).toMatchObject({ slots, chunkBytes });
  });

  it("gives back the keys that it made while it ran", async () => {
    const { script } = await game.asModule();
    const replay = visit(twin(), game.definition).run(30).recording();
    const weigh = async (code) =>
      (await playOnXs(replay, { weighHeap: true }, undefined, await cartridgeOf(code))).frames.at(-1);
    const wasteful = `for (let i = 0; i < 500; i++) ({})["name" + i] = Symbol();\n${script}`;
    expect(await weigh(wasteful)).toEqual(await weigh(script));
  });

  it("finds every built-in of the list, and none is stripped", async () => {
    // Calling one that is stripped stops the machine, which no `catch` prevents.
    const code = `
      const TypedArray = Object.getPrototypeOf(Uint8Array);
      const attempt = (use) => { try { use(); } catch {} };
      for (const each of [${ALLOWED_GLOBALS}]) attempt(() => new each()), attempt(() => each());
      for (const Kind of [${ALLOWED_GLOBALS.filter((name) => /\dArray|Clamped/.test(name))}]) Kind.of(2, 1).sort().join();
      for (const [owner, names] of [${Object.entries(BUILT_INS).map(([owner, names]) => `[${owner}, ${JSON.stringify(names)}]`)}]) {
        for (const name of names) {
          if (!(name in owner) && name !== "BYTES_PER_ELEMENT") throw new Error("no " + name);
          attempt(() => owner[name].call(undefined));
        }
      }
      class Own { #count = arguments_(1, 2); *all() { yield this.#count++; } }
      function arguments_() { return arguments.length; }
      const [first] = new Own().all();
      for (const key in { ...[..."ab".matchAll(/./g), ...new Map([[1, 2]]), ...new Set([1])] }) this.score = first;
      "a-b".replace(/-/, "+").split(/b/).map(String.bind(null));`;
    expect(await runInCartridge(code)).toBe(2);
  });

  it("sees none of the firmware's globals or modules, and cannot change the engine", async () => {
    const code = `
      const fails = (use) => { try { use(); return 0; } catch { return 1; } };
      const surface = Object.values(context.stage).find((part) => part.picture);
      const seen = ["screen", "application", "Application", "Resource"].filter((name) => name in globalThis);
      if (seen.length > 0) throw new Error("sees " + seen);
      this.score = [
        () => { surface.text = 0; },
        () => { Object.getPrototypeOf(surface).text = 0; },
        () => { Object.getPrototypeOf(context.stage).draw = 0; },
        () => { Random.prototype.next = 0; },
        () => { Cue.back[0] = 0; },
        () => { Array.prototype.push = 0; },
        () => new Compartment({ modules: { a: { namespace: "preference" } }, resolveHook: (name) => name }).importNow("a"),
        () => new Compartment({ modules: { a: { source: "preference" } }, resolveHook: (name) => name }).importNow("a"),
        () => new Compartment().importNow("preference"),
      ].map(fails).reduce((bits, bit) => 10 * bits + bit);`;
    expect(await runInCartridge(code, 'import { Cue, Random } from "rifle-range/engine";')).toBe(111_111_111);
    await expect(runInCartridge("", 'import "preference";')).rejects.toThrow();
  });

  it.skipIf(!CAN_DRIVE_MCSIM)("plays in real mcsim with the same pixels as on Node", async () => {
    const folder = scratchFolder();
    insertCartridge(folder, cartridge);
    const window = await McsimWindow.open(folder);
    const handheld = twin().tap("SHOOT");
    await window.waitToMatch("the launcher", handheld);
    await window.tap("SHOOT");
    await window.waitToMatch("the front page", handheld.tap("SHOOT"));
    await window.tap("SHOOT");
    await window.waitToMatch("the controls", handheld.tap("SHOOT"));
    await window.close();
  });
});
