import { readHeader } from "arcade/cartridge-format";
import { CATALOGUE } from "catalogue";
import type { GameContext } from "engine/game";
import { Handheld } from "sim/headless/handheld";
import { leaveForLauncher, openFrontPage, startFromFrontPage } from "sim/headless/tour";
import { MemoryStore } from "sim/soft/memory-store";
import { expect, test } from "vitest";
import { sampleCartridge } from "./flash";
import { SoftSlot } from "./soft-slot";

const [{ icon, cover }] = CATALOGUE;
const OUTCOME = { headline: "Done", won: true, details: [], picture: cover, rankedScore: 7 };

/** A game that scores 7 as soon as it starts. */
function sampleGame(changes = {}, look = (_context) => {}) {
  const start = (context) => {
    look(context);
    return { score: 7, outcome: undefined, step: () => context.decide(OUTCOME), draw() {} };
  };
  const modes = [{ id: "normal", name: "Normal", ranking: { best: "highest" } }];
  return { ...CATALOGUE[1], id: "sample", title: "Sample", modes, start, ...changes };
}

function withCartridge({ label = {}, game = sampleGame(), store = new MemoryStore(), spoil = (_slot) => {} } = {}) {
  const slot = new SoftSlot();
  slot.bytes.set(sampleCartridge({ icon, ...label }));
  slot.code = () => game;
  spoil(slot);
  const handheld = new Handheld({ store, platform: { cartridgeSlot: slot }, files: { secret: new Uint8Array(1) } });
  return { slot, handheld: handheld.tap("SHOOT").calmDown(), store };
}

function play(handheld, id = "sample") {
  return leaveForLauncher(startFromFrontPage(openFrontPage(handheld, id), sampleGame()).run(5));
}

function chooseSetting(handheld, stepsUp) {
  return handheld.tap("GO", ...Array(stepsUp).fill("LEFT"), "SHOOT").agree();
}

const textOf = (handheld) => handheld.arcade.screen.lines.join(" ");

test("a cartridge is listed first, loaded when it is chosen, and unloaded when it is left", () => {
  const { slot, handheld } = withCartridge();
  expect([handheld.arcade.screen.entries[0], slot.loads]).toEqual([{ icon, name: "Sample", best: "Cartridge" }, 0]);
  play(handheld);
  expect([handheld.arcade.screen.entries[0].best, slot.loads, slot.unloads]).toEqual(["Best 7", 1, 1]);
});

test("its scores outlast its removal, and are there when it is sent again", () => {
  const { slot, handheld, store } = withCartridge();
  chooseSetting(play(handheld), 3).calmDown().tap("SHOOT").calmDown().tap("GO");
  expect([readHeader(slot.bytes), handheld.arcade.screen.entries[0].name]).toEqual([undefined, CATALOGUE[0].title]);
  expect(withCartridge({ store }).handheld.arcade.screen.entries[0].best).toBe("Best 7");
});

test("scores that only its code can write are not shown as bare numbers", () => {
  const label = { modes: [{ id: "normal", name: "Normal", best: "highest", hasFormat: true }] };
  const game = sampleGame({ modes: [{ id: "normal", name: "Normal", ranking: { format: (laps) => `${laps} laps` } }] });
  const { handheld, store } = withCartridge({ label, game });
  expect(play(handheld).arcade.screen.entries[0].best).toBe("Best 7 laps");
  expect(withCartridge({ label, game, store }).handheld.arcade.screen.entries[0].best).toBe("Cartridge");
});

test.each([
  ["one bit changed", { spoil: (slot) => (slot.bytes[9000] ^= 1) }, /damaged/],
  ["a write cut after the mark", { spoil: (slot) => slot.bytes.fill(0xff, 8) }, /damaged/],
  ["a write cut in the label", { spoil: (slot) => slot.bytes.fill(0xff, 60) }, /damaged/],
  ["a write cut before the end", { spoil: (slot) => slot.bytes.fill(0xff, 23_000) }, /cable was pulled/],
  ["an icon that is not there", { label: { icon: { ...icon, index: 9999 } } }, /damaged/],
  ["a built-in game's id", { label: { id: "go" } }, /belongs to a built-in game/],
  ["saves that cannot fit", { label: { storageBytes: 9000 } }, /need up to 9000 bytes/],
  ["another XS after an update", { spoil: (slot) => (slot.firmware = { xs: "18.0" }) }, /sent again/],
])("%s gives one notice, and can be removed", (_name, options, reason) => {
  const { slot, handheld } = withCartridge(options);
  expect(textOf(handheld)).toMatch(reason);
  expect(textOf(handheld)).toMatch(/remove the cartridge in Settings. Your saves are safe.$/);
  handheld.tap("SHOOT").calmDown();
  expect([handheld.screen, handheld.arcade.shell.listedGames, slot.loads]).toEqual(["launcher", CATALOGUE, 0]);
  chooseSetting(handheld, 3).cutPower().tap("SHOOT");
  expect(handheld.screen).toBe("launcher");
});

test("a game that gives itself another id still saves under its label's", () => {
  const { handheld, store } = withCartridge({ game: sampleGame({ id: "invaders" }) });
  play(handheld);
  expect(store.list().filter((key) => key.startsWith("invaders"))).toEqual([]);
  expect(handheld.arcade.status().best).toEqual({ sample: 7 });
});

test("a game reads the input but cannot work it, gets no file, and leaves nothing on the next game's stage", () => {
  let context: GameContext;
  const { handheld } = withCartridge({ game: sampleGame({}, (given) => (context = given)) });
  startFromFrontPage(openFrontPage(handheld, "sample"), sampleGame()).calmDown().set("RIGHT", true).run(2);
  const { input } = context;
  expect([input.right.down, input.left.down, input.heldDirection]).toEqual([true, false, 1]);
  expect(input.pointer.isIn(0, 0, 320, 240)).toBe(true);
  expect([input.setButton, input.guard, input.left.set, context.file("secret")]).toEqual(Array(4).fill(undefined));
  expect(() => Object.assign(input.go, { pressed: true })).toThrow(TypeError);
  expect(leaveForLauncher(handheld.letGo()).arcade.shell.gameStage).not.toBe(context.stage);
});

test("the saves of earlier cartridges must be erased before they crowd out the built-in games'", () => {
  const { handheld: first, store } = withCartridge({ label: { id: "earlier" } });
  play(first, "earlier");
  const { slot, handheld } = withCartridge({ store, label: { storageBytes: 6990 } });
  expect([textOf(openFrontPage(handheld, "sample")), slot.loads]).toEqual([expect.stringMatching(/Erase removed/), 0]);
  chooseSetting(handheld.calmDown().tap("SHOOT").calmDown(), 3).calmDown().tap("SHOOT").calmDown().tap("GO");
  expect(openFrontPage(handheld, "sample").screen).toBe("front-page");
});
