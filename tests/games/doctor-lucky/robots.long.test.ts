import { Random } from "engine/random";
import fc from "fast-check";
import { MANSION } from "games/doctor-lucky/mansion";
import { quickPlan } from "games/doctor-lucky/plan";
import { robotChoice } from "games/doctor-lucky/robot";
import { Action, BARE_HANDS, bagOf, freshDice, NOWHERE, Rules } from "games/doctor-lucky/rules";
import { World } from "games/doctor-lucky/world";
import { expect, it } from "vitest";
import { ANVIL, DEN, FIRST, HALL, LOFT, matchOf, planOf, ROW, worldOf } from "./house";

const GAMES = process.env.THOROUGH ? 1000 : 100;

/** Telling a seat's share of the wins from a fifth takes more games than that. They are quick. */
const QUICK_STARTS = 1000;
const mansion = new World(MANSION);

/** Lets robots play every seat, and shows each choice to `watch` first. */
function playOut(rules, random, watch = (_choice) => {}) {
  while (!rules.isOver) {
    const choice = robotChoice(rules, freshDice(random));
    watch(choice);
    rules.play(choice, freshDice(random));
    rules.endTurn();
  }
  return rules;
}

it(`ends ${GAMES} all-robot games properly, always attacking with the strongest item`, () => {
  const worlds = [mansion, mansion, worldOf(ROW), worldOf("5 5 Hut\n9 Doc\n1\n0 0 4 4 Hut\n1\n0 3 Pan")];
  const endings = new Set();
  for (let seed = 0; seed < GAMES; seed++) {
    const random = new Random(seed);
    const world = worlds[seed % worlds.length];
    const seat = () => ({ room: random.below(world.roomCount), capacity: random.below(10), isRobot: true });
    const rules = new Rules(world, planOf(Array.from({ length: random.between(1, 8) }, seat), random.between(1, 500)));
    playOut(rules, random, ({ action, target }) => {
      if (action !== Action.attack) return;
      const bag = rules.itemsIn(bagOf(rules.player));
      expect(rules.damageOf(target)).toBe(Math.max(1, ...bag.map((item) => world.damage(item))));
    });
    expect(rules.winner === null).toBe(rules.health > 0);
    expect(rules.winner !== null || rules.turn === rules.plan.turnLimit).toBe(true);
    for (const player of rules.players) {
      expect(rules.itemsIn(bagOf(player)).length).toBeLessThanOrEqual(player.capacity);
    }
    endings.add(rules.winner === null);
  }
  expect(endings.size).toBe(2);
});

it("usually ends a quick start in a kill, after a fair hunt that any seat can win", () => {
  const matches = Array.from({ length: QUICK_STARTS }, (_, seed) =>
    playOut(new Rules(mansion, quickPlan(mansion)), new Random(seed)),
  );
  const kills = matches.filter((rules) => rules.winner);
  const median = kills.map((rules) => rules.turn).sort((a, b) => a - b)[kills.length >> 1];
  if (process.env.THOROUGH) console.log(`${kills.length} kills in ${QUICK_STARTS} games, median ${median} turns`);
  expect(kills.length / QUICK_STARTS).toBeGreaterThan(0.85);
  expect(median).toBeGreaterThan(60);
  expect(median).toBeLessThan(130);
  for (const seat of [0, 1, 2]) {
    expect(kills.filter((rules) => rules.winner.index === seat).length / QUICK_STARTS).toBeGreaterThan(0.2);
  }
});

it("chooses alike whatever is in the rooms that it cannot see", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(60), (seed, turns) => {
      const random = new Random(seed);
      const rules = new Rules(mansion, quickPlan(mansion));
      while (rules.turn < turns && !rules.isOver) {
        rules.play(robotChoice(rules, random), random);
        rules.endTurn();
      }
      const before = robotChoice(rules, new Random(seed));
      const here = rules.player.room;
      const elsewhere = () => (here + random.between(1, mansion.roomCount - 1)) % mansion.roomCount;
      for (const player of rules.players) if (player.room !== here) player.room = elsewhere();
      if (rules.petRoom !== here) rules.petRoom = elsewhere();
      rules.places.forEach((place, item) => {
        if (place !== here && place !== bagOf(rules.player)) rules.places[item] = item % 2 ? NOWHERE : elsewhere();
      });
      expect(robotChoice(rules, new Random(seed))).toEqual(before);
    }),
  );
});

it("strikes when alone with the doctor, but never before a witness in the room", () => {
  const empty = { capacity: 0 };
  expect(robotChoice(matchOf([empty, LOFT]), FIRST)).toEqual({ action: Action.attack, target: BARE_HANDS });
  expect(robotChoice(matchOf([empty, HALL]), FIRST)).toEqual({ action: Action.move, target: DEN });
  expect(robotChoice(matchOf([empty], { pet: HALL }), FIRST)).toEqual({ action: Action.pet, target: LOFT });
  expect(robotChoice(matchOf([HALL, HALL]), FIRST)).toEqual({ action: Action.take, target: ANVIL });
});
