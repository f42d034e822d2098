import { UnusableSave } from "engine/game";
import { Random } from "engine/random";
import fc from "fast-check";
import { compileWorld } from "games/doctor-lucky/compiler/compile";
import { MANSION } from "games/doctor-lucky/mansion";
import { Action, bagOf, Rules } from "games/doctor-lucky/rules";
import { openMatch, packPlan, SAVE_BYTES, saveMatch, unpackPlan } from "games/doctor-lucky/save";
import { World } from "games/doctor-lucky/world";
import { continueFrom, largestWorld, longSave, playOf } from "sim/headless/bots/doctor-lucky";
import { expect, it } from "vitest";
import { AXE, compiled, planOf, ROW, worldOf } from "./house";

const mansion = new World(MANSION);

/** Plays any legal turns at all, and leaves the last one not ended, as it is while its news is shown. */
function playAnyhow(rules, turns, random) {
  while (rules.turn < turns && !rules.isOver) {
    rules.endTurn();
    const action = random.pick(Object.values(Action).filter((each) => rules.refusal(each) === null));
    rules.play({ action, target: random.pick(rules.targets(action)) }, random);
  }
  return rules;
}

function saveOf(world, turns) {
  return saveMatch(playAnyhow(new Rules(world, planOf([0, 3], 90)), turns, new Random(3)));
}

it("gives back the match at the start of its next turn, with a look open, or at its end", () => {
  const endings = new Set();
  fc.assert(
    fc.property(fc.constantFrom(mansion, worldOf()), fc.nat(), fc.nat(220), (world, seed, turns) => {
      const rules = playAnyhow(
        new Rules(world, planOf([0, { room: 3, isRobot: true }, 1], 200)),
        turns,
        new Random(seed),
      );
      const bytes = saveMatch(rules);
      const opened = openMatch(world, bytes);
      if (rules.isLooking) endings.add("look");
      else rules.endTurn();
      expect(opened).toEqual(rules);
      expect(saveMatch(opened)).toEqual(bytes);
      endings.add(rules.winner ? "kill" : rules.isOver ? "escape" : "none");
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(endings.size).toBe(4);
});

it("keeps 500 turns of eight players in the largest world within its size", () => {
  const world = new World(compileWorld(largestWorld("hall")).bytes);
  const save = longSave(world, 0);
  expect(openMatch(world, save).turn).toBe(500);
  expect(save.length).toBeLessThanOrEqual(SAVE_BYTES - 2);
});

it("holds all that eight humans in one room can have seen", () => {
  const world = new World(compileWorld(largestWorld("hall")).bytes);
  const seats = Array.from({ length: 8 }, (_, index) => ({ name: `Player no${index}` }));
  const rules = new Rules(world, planOf(seats));
  for (let turn = 0; turn < 20; turn++) {
    rules.endTurn();
    rules.play({ action: Action.look, target: 0 }, new Random(1));
  }
  const save = saveMatch(rules);
  expect(save.length).toBe(SAVE_BYTES);
  expect(openMatch(world, save)).toEqual(rules);
});

it.each([
  ["between turns", "Ad60DKsDUm93MgACAlAwAAIAAlAxAwIAAQAFAAEBAAAAAwAAAEABAA==", false],
  ["with a look open", "At60DKsDUm93MgACAlAwAAIAAlAxAwIAAgAFAAAAAAAAAwAMAEABAAEB", true],
])("opens a save that the release 7e1fe3c wrote %s", (_, base64, isLooking) => {
  const rules = openMatch(worldOf(), Uint8Array.from(Buffer.from(base64, "base64")));
  expect(rules).toMatchObject({ isLooking, turn: isLooking ? 2 : 1, player: { index: 1, room: 3 }, untoldDamage: 0 });
  expect(rules.itemsIn(bagOf(rules.players[0]))).toEqual([AXE]);
});

function lookSave() {
  const rules = new Rules(mansion, planOf([0, 0], 90));
  rules.play({ action: Action.look, target: 0 }, new Random(1));
  return saveMatch(rules);
}

it("takes a set-up only if it can be played in this world", () => {
  const plan = planOf([19, { room: 2, isRobot: true }]);
  const bytes = packPlan(plan);
  expect(unpackPlan(mansion, bytes)).toEqual(plan);
  expect(unpackPlan(worldOf(), bytes)).toBeUndefined();
  for (const bad of [
    undefined,
    bytes.slice(0, -1),
    [...bytes, 0],
    [0, 0, ...bytes.slice(2)],
    new Array(512).fill(255),
  ]) {
    expect(unpackPlan(mansion, bad)).toBeUndefined();
  }
});

it.each([
  ["between turns", saveOf(mansion, 60)],
  ["of a look that was seen", lookSave()],
])("opens or refuses any damaged save %s, and never faults", (_, sound) => {
  const changes = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { maxLength: 3 });
  fc.assert(
    fc.property(changes, fc.nat(4 * sound.length), (edits, length) => {
      const bytes = sound.slice(0, length);
      for (const [at, value] of edits) bytes[at] = value;
      try {
        playAnyhow(openMatch(mansion, bytes), 90, new Random(1));
      } catch (error) {
        expect(error).toBeInstanceOf(UnusableSave);
      }
    }),
    { numRuns: 2000 },
  );
});

it("explains a save that is cut short or from another world, and keeps it", () => {
  const save = saveOf(mansion, 60);
  expect(() => openMatch(worldOf(), save)).toThrow(/another world, Clover Hall/);
  for (const handheld of [continueFrom(save, { "world.bin": compiled() }), continueFrom(save.slice(0, -4))]) {
    const { savedGames, games } = handheld.run(2).arcade.shell;
    expect(handheld.screen).toBe("notice");
    expect(savedGames.load(games.find((game) => game.id === "doctor-lucky"))).toBeDefined();
  }
});

it("still opens after a name in its world is mended, but not after a rule changes", () => {
  const save = saveOf(worldOf(), 2);
  expect(playOf(continueFrom(save, { "world.bin": compiled(ROW.replace("Den", "Snug")) }).run(1)).rules.turn).toBe(2);
  expect(() => openMatch(worldOf(ROW.replace("4 Axe", "5 Axe")), save)).toThrow(/another version of Row/);
});
