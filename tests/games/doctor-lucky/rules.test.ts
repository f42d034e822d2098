import { announceStrike, tell, tellEnding, tellSighting } from "games/doctor-lucky/news";
import { nameFault, nextSeat, quickPlan, startingRooms } from "games/doctor-lucky/plan";
import { Action, BARE_HANDS, bagOf, NOWHERE, Rules } from "games/doctor-lucky/rules";
import { lookInto, nameOf, roomsAround } from "games/doctor-lucky/sights";
import { describe, expect, it } from "vitest";
import {
  ANVIL,
  AXE,
  DEN,
  FIRST,
  FOLLY,
  HALL,
  LAST,
  LOFT,
  matchOf,
  planOf,
  ROPE,
  ROW,
  SHED,
  SPOON,
  worldOf,
} from "./house";

const LOOK = { action: Action.look, target: 0 };
const move = (target) => ({ action: Action.move, target });
const take = (target) => ({ action: Action.take, target });
const attack = (target) => ({ action: Action.attack, target });

function turn(rules, choice, dice = FIRST) {
  const deed = rules.play(choice, dice);
  rules.endTurn();
  return deed;
}

function arm(rules, item) {
  rules.places[item] = bagOf(rules.player);
  rules.player.carried++;
  return rules;
}

function look(rules) {
  const { player } = rules;
  return roomsAround(rules, player).map((room) => lookInto(rules, player, room).map((seen) => nameOf(rules, seen)));
}

describe("a turn", () => {
  it("moves only to a neighbour", () => {
    const rules = matchOf([DEN]);
    expect(rules.targets(Action.move)).toEqual([HALL, LOFT]);
    for (const room of [DEN, SHED, FOLLY, 99]) expect(() => rules.play(move(room), FIRST)).toThrow("against the rules");
    expect(rules.turn).toBe(0);
    expect(turn(rules, move(LOFT)).player.room).toBe(LOFT);
    expect(matchOf([FOLLY]).refusal(Action.move)).toMatch(/no neighbours/);
  });

  it("passes round the players in order", () => {
    const rules = matchOf([HALL, DEN, LOFT]);
    expect([1, 2, 3, 4].map(() => turn(rules, LOOK).player.index)).toEqual([0, 1, 2, 0]);
    expect(rules.turnsLeft).toBe(46);
  });

  it("looks into this room and its neighbours, except one that holds the pet", () => {
    const seats = [DEN, LOFT, SHED];
    expect(look(matchOf(seats))).toEqual([["Rope"], ["Doc", "Anvil", "Axe", "Spoon"], ["P1"]]);
    expect(look(matchOf(seats, { pet: HALL }))).toEqual([["Rope"], ["Can't see in"], ["P1"]]);
    expect(look(matchOf(seats, { pet: DEN }))[0]).toEqual(["Cat", "Rope"]);
  });

  it("moves the pet from the player's room to any room, where it stays for that turn", () => {
    expect(matchOf([DEN], { pet: HALL }).refusal(Action.pet)).toBe("Cat is not here.");
    const rules = matchOf([HALL], { pet: HALL });
    expect(rules.targets(Action.pet)).toEqual([HALL, DEN, LOFT, SHED, FOLLY]);
    turn(rules, { action: Action.pet, target: SHED });
    expect(rules.petRoom).toBe(SHED);
    turn(rules, LOOK);
    expect(rules.petRoom).toBe(LOFT);
  });

  it("picks up an item, which leaves the room, until the bag is full", () => {
    const rules = matchOf([HALL]);
    expect(rules.isLegal(take(ROPE))).toBe(false);
    turn(rules, take(SPOON));
    expect(rules.targets(Action.take)).toEqual([ANVIL, AXE]);
    turn(rules, take(AXE));
    expect(rules.itemsIn(bagOf(rules.player))).toEqual([AXE, SPOON]);
    expect(rules.refusal(Action.take)).toBe("Your bag is full.");
    expect(matchOf([LOFT]).refusal(Action.take)).toMatch(/nothing here/);
  });
});

describe("an attack", () => {
  it("needs the doctor in the room, and the item in the bag", () => {
    expect(matchOf([DEN]).refusal(Action.attack)).toBe("Doc is not here.");
    expect(matchOf([HALL]).isLegal(attack(AXE))).toBe(false);
    expect(arm(matchOf([HALL]), AXE).targets(Action.attack)).toEqual([AXE, BARE_HANDS]);
  });

  it("does 1 damage bare-handed", () => {
    const rules = matchOf([HALL]);
    turn(rules, attack(BARE_HANDS));
    expect(rules.health).toBe(4);
  });

  it.each([
    ["the pet in the room", [HALL], HALL, 5],
    ["a player in the room", [HALL, HALL], FOLLY, 5],
    ["a player next door", [HALL, DEN], FOLLY, 5],
    ["a player next door with the pet", [HALL, DEN], DEN, 5],
    ["the pet next door", [HALL], DEN, 1],
    ["a player two rooms away", [HALL, LOFT], FOLLY, 1],
  ])("spends its item, with %s", (_, seats, pet, health) => {
    const rules = arm(matchOf(seats, { pet }), AXE);
    const { player, witness } = turn(rules, attack(AXE));
    expect([rules.health, witness === null]).toEqual([health, health < 5]);
    expect([rules.places[AXE], player.carried]).toEqual([NOWHERE, 0]);
  });

  it.each([false, true])("wins with the last health, even on the last turn (robot: %s)", (isRobot) => {
    const rules = arm(matchOf([{ isRobot }], { turnLimit: 1 }), ANVIL);
    turn(rules, attack(ANVIL));
    expect([rules.health, rules.isOver, rules.winner, rules.doctorRoom]).toEqual([0, true, rules.players[0], HALL]);
    expect(tellEnding(rules).headline).toBe("P0 wins!");
  });
});

describe("the doctor and the pet", () => {
  it("start in room 0, and each wander to a neighbour after every turn", () => {
    const rules = new Rules(worldOf(), planOf([SHED, SHED]));
    expect([rules.doctorRoom, rules.petRoom]).toEqual([HALL, HALL]);
    turn(rules, LOOK, LAST);
    const rolls = [1, 0];
    turn(rules, LOOK, { below: () => rolls.shift() });
    expect([rules.doctorRoom, rules.petRoom]).toEqual([LOFT, HALL]);
  });

  it("stay put with no neighbour", () => {
    const rules = matchOf([HALL]);
    rules.doctorRoom = FOLLY;
    turn(rules, LOOK);
    expect([rules.doctorRoom, rules.petRoom]).toEqual([FOLLY, FOLLY]);
  });

  it.each(["5 5 Hut\n3 Doc\nCat\n1\n0 0 4 4 Hut\n0", ROW.replace("Cat\n", "")])("may be without the pet", (text) => {
    const rules = new Rules(worldOf(text), planOf([HALL]));
    expect(rules.refusal(Action.pet)).toMatch(/no pet/);
    expect(turn(rules, attack(BARE_HANDS)).witness).toBeNull();
  });

  it("escape at the turn limit, and nobody wins", () => {
    const rules = matchOf([HALL], { turnLimit: 2 });
    turn(rules, LOOK);
    expect(rules.isOver).toBe(false);
    turn(rules, LOOK);
    expect([rules.isOver, rules.winner, rules.isLegal(LOOK)]).toEqual([true, null, false]);
    expect(tellEnding(rules).headline).toBe("He escapes!");
  });
});

describe("a robot's news", () => {
  function newsOf(choice, humanRoom, pet = FOLLY) {
    const rules = arm(matchOf([{ isRobot: true }, humanRoom], { pet }), AXE);
    const { headline, detail } = tell(rules, rules.play(choice, FIRST));
    return `${headline} ${detail}`.trim();
  }

  it.each([
    [take(SPOON), HALL, "P0 picks up Spoon. It does 2 damage."],
    [take(SPOON), DEN, "P0 is out of sight."],
    [move(DEN), DEN, "P0 goes to Den."],
    [move(DEN), LOFT, "P0 is out of sight."],
    [attack(AXE), DEN, "P0 attacks with Axe! Seen by P1! The item is lost."],
    [attack(AXE), LOFT, "P0 is out of sight."],
  ])("of %j to a human in room %i", (choice, room, text) => {
    expect(newsOf(choice, room)).toBe(text);
  });

  it("hides an attack in the pet's room from next door, and names no witness but the human", () => {
    expect(newsOf(attack(AXE), DEN, HALL)).toBe("P0 is out of sight.");
    const rules = matchOf([{ isRobot: true, room: DEN }, { isRobot: true }, LOFT]);
    rules.doctorRoom = DEN;
    expect(tell(rules, rules.play(attack(BARE_HANDS), FIRST)).detail).toBe("Seen by P2! No damage.");
  });

  it("is kept from a shared screen, even when every human saw it", () => {
    const rules = matchOf([{ isRobot: true }, HALL, HALL]);
    expect(tell(rules, rules.play(take(SPOON), FIRST)).headline).toBe("P0 takes a turn.");
    const told = rules.humans.map((human) => tellSighting(rules, human.sightings[0], human).headline);
    expect(told).toEqual(["P0 picks up Spoon.", "P0 picks up Spoon."]);
  });

  it("of a hit waits for the last robot, and names nobody", () => {
    const rules = arm(matchOf([{ isRobot: true }, { isRobot: true, room: SHED }, SHED]), AXE);
    turn(rules, attack(AXE));
    expect(rules.isStrikeDue).toBe(false);
    turn(rules, LOOK);
    expect(rules.isStrikeDue).toBe(true);
    expect(announceStrike(rules)).toMatchObject({ player: null, headline: "Someone strikes unseen!", damage: 4 });
    expect(rules.isStrikeDue).toBe(false);
  });

  it("keeps a foiled attack far away, and the pet's new room, secret", () => {
    expect(newsOf(attack(AXE), LOFT, HALL)).toBe("P0 is out of sight.");
    expect(newsOf({ action: Action.pet, target: SHED }, HALL, HALL)).toBe("P0 moves Cat.");
  });
});

describe("a human's foiled attack", () => {
  it.each([
    [HALL, "Seen by P1! No damage."],
    [DEN, "Seen from next door! No damage."],
  ])("is told to a witness in room %i, who is named only if in sight", (room, detail) => {
    const rules = matchOf([HALL, room, SHED]);
    expect(tell(rules, rules.play(attack(BARE_HANDS), FIRST)).detail).toBe(detail);
    const [, near, far] = rules.humans;
    expect(tellSighting(rules, near.sightings[0], near).headline).toBe("P0 attacks with bare hands!");
    expect(far.sightings).toEqual([]);
  });
});

describe("a plan", () => {
  it("gives eight players different names, and rooms that the doctor can reach", () => {
    const world = worldOf();
    const { seats } = quickPlan(world);
    while (seats.length < 8) seats.push(nextSeat(seats, startingRooms(world)));
    expect(new Set(seats.map((seat) => seat.name)).size).toBe(8);
    expect(new Set(seats.map((seat) => seat.room))).toEqual(new Set([HALL, DEN, LOFT, SHED]));
  });

  it("refuses an empty, long or taken name", () => {
    const faults = ["", "Bartholomew", "p0", "Zed"].map((name) => nameFault(planOf([HALL]).seats, name));
    expect(faults).toEqual([
      expect.stringMatching(/at least/),
      expect.stringMatching(/at most/),
      "p0 is playing already.",
      null,
    ]);
  });
});
