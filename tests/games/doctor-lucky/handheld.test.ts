import { SCREEN_WIDTH } from "engine/display";
import { compileWorld } from "games/doctor-lucky/compiler/compile";
import { DoctorLuckyGame } from "games/doctor-lucky/game";
import { MAP_TOP, STRIP_TOP } from "games/doctor-lucky/layout";
import { MANSION } from "games/doctor-lucky/mansion";
import { Action, Rules } from "games/doctor-lucky/rules";
import { packPlan, saveMatch } from "games/doctor-lucky/save";
import { World } from "games/doctor-lucky/world";
import { letPlay } from "sim/headless/bots/bot";
import { continueFrom, Guest, largestWorld, playOf } from "sim/headless/bots/doctor-lucky";
import { Handheld } from "sim/headless/handheld";
import { describe, expect, it } from "vitest";
import { AXE, compiled, DEN, FOLLY, HALL, LOFT, planOf, ROW, SHED, worldOf } from "./house";

const GAME = "doctor-lucky";

/** A handheld at the first turn of a plan, in the row of rooms or another world. */
function start(seats, text = ROW, turnLimit = 50) {
  const save = saveMatch(new Rules(worldOf(text), planOf(seats, turnLimit)));
  return continueFrom(save, { "world.bin": compiled(text) }).run(7);
}

/** Presses buttons in turn, none so soon that it would be half of a double press. */
function press(handheld, ...buttons) {
  for (const button of buttons) handheld.calmDown().tap(button);
  return handheld;
}

function clickRoom(handheld, room, world = worldOf()) {
  const { x, y } = world.placeOf(room);
  return handheld.calmDown().click(x + 4, y + 4);
}

/** The map and the notes. */
function board(handheld) {
  return Buffer.from(handheld.display.pixels.slice(MAP_TOP * SCREEN_WIDTH, STRIP_TOP * SCREEN_WIDTH).buffer);
}

/** All that the screen says. */
function words(handheld) {
  return [...new Set(handheld.run(3).display.texts)].join("|");
}

/** Another handheld that continues what one has stored. */
function reloaded({ store }) {
  return new Handheld({ game: GAME, continue: true, store, files: { "world.bin": compiled() } }).run(7);
}

/** Plays to the end, and gives the outcome. */
function finish(handheld) {
  const game = handheld.gameAs(DoctorLuckyGame);
  letPlay(handheld, new Guest(handheld), 20_000);
  return game.outcome;
}

describe("a human's turn", () => {
  it("shows the doctor's health, the turns left, the bag, the room and its neighbours", () => {
    const shown = words(start([DEN])).split("|");
    expect(shown).toEqual(
      expect.arrayContaining(["Doc", "5/5", "50 turns left", "P0", "BAG 0/2", "Rope", "Hall", "Loft"]),
    );
    expect(shown).not.toContain("Axe");
  });

  it("shows each of those anew after a turn", () => {
    const text = ROW.replace("Cat\n", "").replace("0 0 9 9 Hall", "0 0 9 7 Hall");
    const handheld = press(start([HALL], text).type(4), "RIGHT", "SHOOT", "SHOOT");
    expect(words(handheld)).toMatch(/5\/5\|49 turns left.*BAG 1\/2\|DAMAGE\|Axe\|4\|HERE/);
    press(handheld.calmDown().type(5), "SHOOT").run(30);
    expect(words(handheld)).toMatch(/1\/5\|48 turns left.*BAG 0\/2.*attacks with Axe!.*\|-4/);
  });

  it("cycles through legal actions only", () => {
    const handheld = start([DEN]);
    const seen = [1, 2, 3].map(() => playOf(handheld.tap("RIGHT")).picker.action);
    expect(seen).toEqual([Action.look, Action.take, Action.move]);
  });

  it("can be backed out of, and explains a wrong entry, at no cost", () => {
    const handheld = start([{ room: DEN, capacity: 0 }]);
    expect(words(handheld.tap("SHOOT", "RIGHT"))).toContain("Move to which room?");
    expect(words(handheld.tap("GO"))).toContain("will you go next door?");
    expect(words(handheld.type(4))).toMatch(/FULL.*Your bag is full\./);
    expect(words(handheld.type(5))).toContain("Doc is not here.");
    expect(words(handheld.type(9))).toContain("keys 1 to 5");
    expect(words(clickRoom(handheld, SHED))).toContain("Shed is not next door.");
    expect(playOf(handheld.pause().tap("GO")).rules.turn).toBe(0);
  });

  it("can be played by number keys, and by pointer alone", () => {
    expect(playOf(start([HALL]).type(4).tap("RIGHT", "SHOOT")).rules.targets(Action.attack)).toContain(AXE);
    expect(
      playOf(start([HALL]).click(220, 212).click(310, 212).calmDown().click(160, 212)).rules.targets(Action.attack),
    ).toContain(AXE);
    expect(playOf(clickRoom(start([DEN]), LOFT)).rules.players[0].room).toBe(LOFT);
    expect(playOf(clickRoom(start([HALL]).type(3), SHED)).rules.petRoom).toBe(SHED);
  });

  it("moves through actions and answers with UP and DOWN, as a menu", () => {
    const handheld = start([DEN, { isRobot: true }]);
    const game = handheld.gameAs(DoctorLuckyGame);
    const { picker } = playOf(handheld.tap("DOWN", "DOWN", "UP"));
    expect([picker.action, game.isInMenu]).toEqual([Action.look, true]);
    handheld.tap("UP", "SHOOT", "DOWN");
    expect([picker.chooser.room, game.isInMenu]).toEqual([LOFT, true]);
    handheld.tap("UP");
    expect(picker.chooser.room).toBe(HALL);
    press(handheld, "SHOOT");
    expect(game.isInMenu).toBe(false);
  });

  it("keeps an open look over a reload, and forgets it once it is shut", () => {
    const handheld = start([DEN, { room: LOFT, isRobot: true }])
      .type(2)
      .run(30);
    const before = board(handheld);
    const again = reloaded(handheld.pause());
    expect(board(again).equals(before)).toBe(true);
    expect(playOf(again).phase).toBe("look");
    expect(playOf(reloaded(again.tap("GO").pause())).rules.isLooking).toBe(false);
  });

  it("is counted in the saved game's progress", () => {
    const handheld = start([DEN]);
    const game = handheld.gameAs(DoctorLuckyGame);
    const counts = [game.progress, handheld.type(2) && game.progress, handheld.calmDown().tap("GO") && game.progress];
    expect(counts).toEqual(["Turn 1 of 50", "Turn 1 of 50", "Turn 2 of 50"]);
  });

  it("is not played by taps that were meant for the robots' news", () => {
    const handheld = clickRoom(start([SHED, { isRobot: true }]), LOFT);
    for (let taps = 0; taps < 20; taps++) handheld.tap("SHOOT").run(8);
    expect(playOf(handheld)).toMatchObject({
      phase: "human",
      rules: { turn: 2 },
      picker: { chooser: { question: null } },
    });
  });

  it("comes back whole from a pause", () => {
    const handheld = start([DEN]);
    const before = board(handheld);
    expect(board(handheld.pause().tap("GO")).equals(before)).toBe(true);
  });

  it("hides a rival next door until a look", () => {
    const [near, far] = [LOFT, HALL].map((room) => start([SHED, { room, isRobot: true }]));
    expect(board(near).equals(board(far))).toBe(true);
    expect(words(near.type(2))).toMatch(/\|P1\|/);
    expect(words(far.type(2))).not.toMatch(/\|P1\|/);
  });

  it("pages through every item of a long look, and back", () => {
    const items = Array.from({ length: 30 }, (_, item) => `${item % 3 ? HALL : DEN} 2 Thing${item}`);
    const handheld = start(
      [HALL],
      `${ROW.slice(0, ROW.indexOf("4\n0 2"))}30\n${items.join("\n")}`.replace("Cat\n", ""),
    );
    const pages = [words(handheld.type(2)), words(handheld.tap("RIGHT")), words(press(handheld, "SHOOT"))];
    expect(new Set(pages.join("|").match(/Thing\d+/g)).size).toBe(30);
    expect(words(handheld.tap("LEFT"))).toBe(pages[1]);
    expect(playOf(handheld.tap("GO")).phase).toBe("human");
  });
});

describe("other players", () => {
  it("see no secrets while the handheld is passed on", () => {
    const [one, other] = [start([DEN, SHED]), start([SHED, HALL])];
    expect(words(one)).toContain("Pass the handheld to P0.");
    expect(board(one).equals(board(other))).toBe(true);
    press(press(one, "SHOOT").type(4), "SHOOT").run(300);
    expect(words(one)).toContain("Rope");
    expect(words(press(one, "SHOOT"))).not.toContain("Rope");
  });

  it.each([6, 12, 20])("are not handed the game by someone who taps every %i ticks", (ticks) => {
    const handheld = press(start([DEN, SHED]), "SHOOT", "SHOOT", "SHOOT");
    for (let taps = 0; taps < 12; taps++) handheld.tap("SHOOT").run(ticks - 2);
    expect(playOf(handheld)).toMatchObject({ phase: "handover", viewer: null, rules: { turn: 1 } });
    expect(playOf(handheld.calmDown().tap("SHOOT")).phase).toBe("human");
  });

  const HALVES = {
    press: (handheld) => handheld.tap("SHOOT"),
    "click on the key": (handheld) => handheld.click(120, 232),
    "click on the strip": (handheld) => handheld.click(160, 212),
  };

  it.each(Object.keys(HALVES))("are never shown a hand by a double %s, and miss nothing of their own", (kind) => {
    const phasesWith = (gap) => {
      const handheld = start([HALL, HALL, { room: HALL, isRobot: true }]);
      return Array.from({ length: 14 }, () => {
        handheld.runUntil(() => handheld.gameAs(DoctorLuckyGame).isInMenu);
        HALVES[kind](handheld.calmDown());
        if (gap !== undefined) HALVES[kind](handheld.run(gap));
        handheld.runUntil(() => handheld.gameAs(DoctorLuckyGame).isInMenu);
        const { phase, viewer, rules } = playOf(handheld);
        return `${phase} ${viewer?.name} ${rules.turn}`;
      });
    };
    const single = phasesWith(undefined);
    expect(single).toEqual(expect.arrayContaining(["handover undefined 1", "sighting P1 1", "handover undefined 3"]));
    for (const gap of [0, 8, 18]) expect(phasesWith(gap)).toEqual(single);
  });

  it("are not shown a look that was open at a reload", () => {
    const again = reloaded(start([DEN, SHED]).calmDown().tap("SHOOT").type(2).pause());
    expect(words(again)).toContain("Pass the handheld to P0.");
    expect(words(again)).not.toContain("Rope");
    expect(words(again.calmDown().tap("SHOOT"))).toMatch(/You see.*Rope/);
  });

  it("are told of a robot's deed only if they saw it", () => {
    const handheld = start([{ room: DEN, isRobot: true }, SHED, DEN]);
    expect(words(handheld)).toContain("P0 takes a turn.");
    handheld.runUntil(() => playOf(handheld).phase === "handover");
    expect(playOf(handheld.calmDown().tap("SHOOT")).phase).toBe("human");
    press(handheld, "SHOOT", "SHOOT", "SHOOT").calmDown();
    expect(words(handheld.tap("SHOOT"))).toContain("P0 picks up Rope.");
    expect(playOf(press(handheld, "SHOOT")).phase).toBe("human");
  });

  it("are told a sighting after a reload, until they have read it", () => {
    const seen = reloaded(press(press(start([HALL, HALL]), "SHOOT").type(5), "SHOOT").pause());
    expect(words(seen)).not.toContain("attacks");
    expect(words(seen.calmDown().tap("SHOOT"))).toContain("P0 attacks with bare hands!");
    const unread = reloaded(seen.pause());
    expect(words(unread.calmDown().tap("SHOOT"))).toContain("P0 attacks with bare hands!");
    const read = reloaded(unread.calmDown().tap("SHOOT").pause());
    expect(playOf(read.calmDown().tap("SHOOT")).phase).toBe("human");
  });

  it("cannot tell which of them struck unseen", () => {
    const [first, second] = [0, 1].map((striker) => {
      const robots = [0, 1].map((seat) => ({ room: seat === striker ? HALL : FOLLY, capacity: 0, isRobot: true }));
      // The doctor has no way out of the first room, so either robot finds him there.
      const text = ROW.replace("Cat\n", "").replace("0 0 9 9 Hall", "0 0 9 7 Hall");
      const handheld = start([...robots, DEN, SHED], text);
      const shown = [];
      while (playOf(handheld).phase !== "handover") shown.push(words(handheld.run(12)), board(handheld));
      return shown;
    });
    expect(first.filter((each) => typeof each === "string").join()).toMatch(/5\/5.*P1 takes.*4\/5.*Someone strikes/s);
    expect(first.every((each, index) => Buffer.from(each).equals(Buffer.from(second[index])))).toBe(true);
  });

  it("can be skipped with one press, if they are robots", () => {
    const handheld = clickRoom(start([SHED, ...new Array(7).fill({ room: DEN, isRobot: true })]), LOFT);
    const play = playOf(handheld.tap("GO").run(20));
    expect([play.phase, play.rules.turn]).toEqual(["human", 8]);
  });
});

describe("a whole game", () => {
  it("is set up and played by two humans and two robots, for ten turns, on buttons", () => {
    const handheld = new Handheld({ game: GAME, mode: "custom" }).run(4).tap("RIGHT", "SHOOT");
    const limit = () => Number(/\|(\d+) turns?\|/.exec(words(handheld))[1]);
    while (limit() > 90) handheld.hold("LEFT", 90);
    handheld.tap(...new Array(limit() - 10).fill("LEFT"), "SHOOT");
    handheld.tap("RIGHT", "SHOOT", "RIGHT", "SHOOT", "RIGHT", "RIGHT", "SHOOT", "SHOOT", "RIGHT", "SHOOT");
    // "Ada" is taken, so its last letter is rubbed out for another.
    handheld.tap("SHOOT", "RIGHT", "RIGHT", "RIGHT", "SHOOT", "LEFT", "LEFT", "LEFT", "SHOOT", "LEFT", "SHOOT");
    expect(words(handheld)).toContain("Ada is playing already.");
    handheld.tap("GO", "LEFT", "LEFT", "SHOOT", "RIGHT", "RIGHT", "SHOOT");
    clickRoom(handheld.tap("RIGHT", "SHOOT"), 7, new World(MANSION)).tap("RIGHT", "SHOOT", "RIGHT", "SHOOT", "GO");
    handheld.tap("LEFT", "LEFT", "LEFT", "LEFT", "SHOOT").run(1);
    const { rules } = playOf(handheld);
    expect(rules.plan.seats.map((seat) => seat.isRobot)).toEqual([false, false, true, true]);
    expect(rules.plan.seats[1]).toEqual({ name: "Ady", room: 7, capacity: 4, isRobot: false });
    expect(finish(handheld)).toMatchObject({ headline: "He escapes!", won: false, rankedScore: undefined });
    expect([rules.turn, handheld.screen]).toEqual([10, "game-over"]);
  });

  it("ranks only a human's quick-start win in the mansion, by its turns", () => {
    const kinds = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const handheld = new Handheld({ game: GAME, seed, blind: true }).run(1);
      const { rules } = playOf(handheld);
      const isHuman = finish(handheld).won;
      expect(isHuman).toBe(rules.winner?.isRobot === false);
      expect(handheld.screen).toBe(isHuman ? "initials" : "game-over");
      kinds.add(isHuman);
    }
    expect(kinds.size).toBe(2);
    const alone = "5 5 Hut\n2 Doc\n1\n0 0 4 4 Hut\n0";
    const outcome = finish(new Handheld({ game: GAME, files: { "world.bin": compiled(alone) } }).run(1));
    expect(outcome).toMatchObject({ won: true, rankedScore: undefined });
  });

  it("is decided on the tick of its last turn, so a cut takes no loss back", () => {
    const handheld = start([DEN], ROW, 1).type(2);
    expect(playOf(handheld).phase).toBe("look");
    expect(reloaded(handheld).screen).toBe("notice");
  });

  it("ranks a win while its news is still being told", () => {
    const won = Array.from({ length: 12 }).some((_, seed) => {
      const handheld = new Handheld({ game: GAME, seed, blind: true }).run(1);
      const { rules } = playOf(handheld);
      letPlay(handheld, new Guest(handheld), 20_000, () => rules.isOver);
      const isWon = rules.winner?.isRobot === false;
      expect(handheld.screen).toBe("play");
      expect(handheld.cutPower().arcade.status().best[GAME]).toBe(isWon ? rules.turn : undefined);
      return isWon;
    });
    expect(won).toBe(true);
  });

  it("keeps its set-up for Restart and Again", () => {
    const plan = planOf([3, { room: 7, isRobot: true, capacity: 5 }], 2);
    const handheld = new Handheld({ game: GAME, mode: "custom", setUp: packPlan(plan) }).run(5).tap("SHOOT").run(5);
    const { session } = handheld.arcade;
    session.restart(session.mode);
    expect(handheld.run(5).gameAs(DoctorLuckyGame)).not.toBe(session.game);
    finish(handheld);
    const { screen } = handheld.calmDown().tap("SHOOT").run(5).gameAs(DoctorLuckyGame);
    expect(screen).toMatchObject({ isDone: false, rules: { plan } });
  });

  it("continues after a power cut", () => {
    const handheld = new Handheld({ game: GAME, seed: 4 }).run(1);
    const play = playOf(handheld);
    letPlay(handheld, new Guest(handheld), 2000, () => play.rules.turn >= 12 && play.phase === "human");
    const again = new Handheld({ game: GAME, continue: true, store: handheld.set("SHOOT", false).run(310).store }).run(
      30,
    );
    expect(playOf(again).rules).toEqual(play.rules);
    expect(board(again).equals(board(handheld))).toBe(true);
  });

  it.each(["grid", "hall"])("fits every frame's marks in the largest %s", (shape) => {
    const handheld = new Handheld({ game: GAME, files: { "world.bin": compileWorld(largestWorld(shape)).bytes } }).run(
      1,
    );
    const guest = new Guest(handheld);
    expect(letPlay(handheld, guest, 680).screen).toBe("play");
    expect(playOf(handheld).rules.turn).toBeGreaterThan(10);
  });
});
