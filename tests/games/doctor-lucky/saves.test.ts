import { UnusableSave } from "engine/game";
import { Random } from "engine/random";
import fc from "fast-check";
import { Journal, SAVE_BYTES } from "games/doctor-lucky/journal";
import { MANSION } from "games/doctor-lucky/mansion";
import { Action } from "games/doctor-lucky/match";
import { World } from "games/doctor-lucky/world";
import { continueFrom, largestWorld, longSave, playOf } from "sim/headless/bots/doctor-lucky";
import { compileWorld } from "sim/worlds/compile";
import { expect, it } from "vitest";
import { compiled, planOf, ROW, worldOf } from "./house";

const mansion = new World(MANSION);

/** Plays any legal turns at all. */
function playAnyhow(journal, turns, random) {
  const { match } = journal;
  while (match.turn < turns && !match.isOver) {
    const action = random.pick(Object.values(Action).filter((each) => match.refusal(each) === null));
    journal.play({ action, target: random.pick(match.targets(action)) }, random);
    match.endTurn();
  }
  return journal;
}

function reopen(world, bytes) {
  const journal = Journal.open(world, bytes);
  while (journal.unread > 0) if (!journal.replay(40)) return undefined;
  return journal;
}

it("gives back the same match, which then plays on alike", () => {
  fc.assert(
    fc.property(fc.constantFrom(mansion, worldOf()), fc.nat(), fc.nat(120), (world, seed, turns) => {
      const journal = playAnyhow(
        new Journal(world, planOf([0, { room: 3, isRobot: true }], 200)),
        turns,
        new Random(seed),
      );
      const opened = reopen(world, journal.save());
      expect(opened.match).toEqual(journal.match);
      expect(playAnyhow(opened, 150, new Random(1)).save()).toEqual(playAnyhow(journal, 150, new Random(1)).save());
    }),
    { numRuns: 40 },
  );
});

it("keeps 500 turns of eight players within its size", () => {
  const world = new World(compileWorld(largestWorld("hall")).bytes);
  const save = longSave(world, 0);
  expect(reopen(world, save).match.turn).toBe(500);
  expect(save.length).toBeLessThanOrEqual(SAVE_BYTES);
  expect(SAVE_BYTES).toBeLessThanOrEqual(1700);
});

it("opens or refuses any damaged save, and never faults", () => {
  const sound = playAnyhow(new Journal(mansion, planOf([0, 5], 90)), 60, new Random(3)).save();
  const changes = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { maxLength: 3 });
  fc.assert(
    fc.property(changes, fc.nat(2 * sound.length), (edits, length) => {
      const bytes = sound.slice(0, length);
      for (const [at, value] of edits) bytes[at] = value;
      try {
        const journal = reopen(mansion, bytes);
        if (journal) playAnyhow(journal, 90, new Random(1));
      } catch (error) {
        expect(error).toBeInstanceOf(UnusableSave);
      }
    }),
    { numRuns: 1000 },
  );
});

it("explains a save that is cut short or from another world, and keeps it", () => {
  const save = playAnyhow(new Journal(mansion, planOf([0, 5], 90)), 60, new Random(3)).save();
  expect(() => Journal.open(worldOf(), save)).toThrow(/another world, Clover Hall/);
  for (const handheld of [continueFrom(save, { "world.bin": compiled() }), continueFrom(save.slice(0, -4))]) {
    const { progress, games } = handheld.run(30).arcade.shell;
    expect(handheld.screen).toBe("notice");
    expect(progress.load(games.find((game) => game.id === "doctor-lucky"))).toBeDefined();
  }
});

it("still opens after a name in its world is mended, but not after a rule changes", () => {
  const save = playAnyhow(new Journal(worldOf(), planOf([0])), 5, new Random(3)).save();
  expect(playOf(continueFrom(save, { "world.bin": compiled(ROW.replace("Den", "Snug")) }).run(9)).match.turn).toBe(5);
  expect(() => Journal.open(worldOf(ROW.replace("4 Axe", "5 Axe")), save)).toThrow(/another version of Row/);
});
