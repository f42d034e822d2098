import { UnusableSave } from "engine/game";
import { Random } from "engine/random";
import fc from "fast-check";
import { compileWorld } from "games/doctor-lucky/compiler/compile";
import { MANSION } from "games/doctor-lucky/mansion";
import { Action, Match } from "games/doctor-lucky/match";
import { SAVE_BYTES, Save } from "games/doctor-lucky/save";
import { World } from "games/doctor-lucky/world";
import { continueFrom, largestWorld, longSave, playOf } from "sim/headless/bots/doctor-lucky";
import { expect, it } from "vitest";
import { compiled, planOf, ROW, worldOf } from "./house";

const mansion = new World(MANSION);

/** Plays any legal turns at all, and leaves the last one not ended, as it is while its news is shown. */
function playAnyhow(match, turns, random) {
  while (match.turn < turns && !match.isOver) {
    match.endTurn();
    const action = random.pick(Object.values(Action).filter((each) => match.refusal(each) === null));
    match.play({ action, target: random.pick(match.targets(action)) }, random);
  }
  return match;
}

function saveOf(world, turns) {
  return new Save(playAnyhow(new Match(world, planOf([0, 3], 90)), turns, new Random(3))).toBytes();
}

it("gives back the match at the start of its next turn, or at its end", () => {
  const endings = new Set();
  fc.assert(
    fc.property(fc.constantFrom(mansion, worldOf()), fc.nat(), fc.nat(220), (world, seed, turns) => {
      const match = playAnyhow(new Match(world, planOf([0, { room: 3, isRobot: true }], 200)), turns, new Random(seed));
      const bytes = new Save(match).toBytes();
      const opened = Save.open(world, bytes);
      match.endTurn();
      expect(opened.match).toEqual(match);
      expect(opened.toBytes()).toEqual(bytes);
      endings.add(match.winner ? "kill" : match.isOver ? "escape" : "none");
    }),
  );
  expect(endings.size).toBe(3);
});

it("keeps 500 turns of eight players in the largest world within its size", () => {
  const world = new World(compileWorld(largestWorld("hall")).bytes);
  const save = longSave(world, 0);
  expect(Save.open(world, save).match.turn).toBe(500);
  expect(save.length).toBeLessThanOrEqual(SAVE_BYTES);
});

it("opens or refuses any damaged save, and never faults", () => {
  const sound = saveOf(mansion, 60);
  const changes = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { maxLength: 3 });
  fc.assert(
    fc.property(changes, fc.nat(4 * sound.length), (edits, length) => {
      const bytes = sound.slice(0, length);
      for (const [at, value] of edits) bytes[at] = value;
      try {
        playAnyhow(Save.open(mansion, bytes).match, 90, new Random(1));
      } catch (error) {
        expect(error).toBeInstanceOf(UnusableSave);
      }
    }),
    { numRuns: 2000 },
  );
});

it("explains a save that is cut short or from another world, and keeps it", () => {
  const save = saveOf(mansion, 60);
  expect(() => Save.open(worldOf(), save)).toThrow(/another world, Clover Hall/);
  for (const handheld of [continueFrom(save, { "world.bin": compiled() }), continueFrom(save.slice(0, -4))]) {
    const { savedGames, games } = handheld.run(2).arcade.shell;
    expect(handheld.screen).toBe("notice");
    expect(savedGames.load(games.find((game) => game.id === "doctor-lucky"))).toBeDefined();
  }
});

it("still opens after a name in its world is mended, but not after a rule changes", () => {
  const save = saveOf(worldOf(), 2);
  expect(playOf(continueFrom(save, { "world.bin": compiled(ROW.replace("Den", "Snug")) }).run(1)).match.turn).toBe(2);
  expect(() => Save.open(worldOf(ROW.replace("4 Axe", "5 Axe")), save)).toThrow(/another version of Row/);
});
