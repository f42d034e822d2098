import { Random } from "engine/random";
import fc from "fast-check";
import { ART } from "games/go/art";
import { GoGame } from "games/go/game";
import { CELL, GRID } from "games/go/layout";
import { Picker } from "games/go/picker";
import { BLACK, columnOf, NO_POINT, nameOf, PASS, pointAt, rowOf, WHITE } from "games/go/point";
import { PointSet } from "games/go/point-set";
import { writeSave } from "games/go/save";
import { letPlay } from "sim/headless/bots/bot";
import { buttonTowards, continueFrom, Pupil } from "sim/headless/bots/go";
import { randomMatch } from "sim/headless/bots/go-random-play";
import { Handheld } from "sim/headless/handheld";
import { parseMove } from "tools/games/go/syntax";
import { describe, expect, it } from "vitest";
import { missingFrom } from "../../support/marks";
import movingThings from "./moving-things";
import { KO, matchAfter, namesOf, WALLS } from "./positions";

/** A handheld in the middle of a game, and the ways that these tests work it. */
function sitAt(moves, mode = "two") {
  const handheld = continueFrom(writeSave(typeof moves === "string" ? matchAfter(moves) : moves, false), mode);
  const game = handheld.run(1).gameAs(GoGame);
  const { rules } = game;
  const placeOf = (name) => [GRID.x + columnOf(parseMove(name)) * CELL + 9, GRID.y + rowOf(parseMove(name)) * CELL + 9];
  const table = {
    handheld,
    game,
    rules,
    match: rules.match,
    placeOf,
    wait() {
      handheld.runUntil(() => rules.phase === "choosing" || rules.phase === "marking");
      return handheld.arcade.input.calmTicksLeft > 0 ? handheld.calmDown() : handheld;
    },
    click: (name) => handheld.click(...placeOf(name)),
    outcome: () => game.outcome,
    /** Opens the menu if it is closed, and chooses from it. */
    order(command) {
      if (game.commands.length === 0) handheld.tap("GO");
      expect(game.commands).toContain(command);
      handheld.tap(...Array(game.commands.indexOf(command)).fill("RIGHT"), "SHOOT");
      return handheld;
    },
    /** All the text on the screen. */
    text: () => handheld.run(1).display.texts.join("\n"),
  };
  table.wait();
  return table;
}

describe("the cursor", () => {
  it("reaches every offer and nothing else, by row and column or one by one", () => {
    const point = fc.tuple(fc.nat(8), fc.nat(8)).map(([column, row]) => pointAt(column, row));
    fc.assert(
      fc.property(fc.uniqueArray(point, { minLength: 1 }), point, fc.constantFrom(-1, 1), (points, near, direction) => {
        const picker = new Picker();
        const offers = points.reduce((set, each) => set.flip(each), new PointSet());
        const reached = new Set();
        picker.offer(offers, near, "rows");
        for (let step = 0; step < 90; step++) {
          picker.range = step % 10 === 0 ? "rows" : "row";
          picker.move(direction);
          reached.add(picker.point);
        }
        expect(reached).toEqual(new Set(points));
        picker.offer(offers, near, "all");
        const tour = points.map(() => {
          picker.move(direction);
          return picker.point;
        });
        expect(new Set(tour)).toEqual(new Set(points));
      }),
    );
  });

  it("rests nowhere when nothing is offered", () => {
    const picker = new Picker();
    picker.offer(new PointSet(), PASS, "rows");
    picker.move(1);
    expect(picker.point).toBe(NO_POINT);
  });

  it("starts beside the last stone, and wraps", () => {
    const { handheld, game } = sitAt("H9 pass");
    expect(nameOf(game.picker.point)).toBe("J9");
    handheld.tap("LEFT", "SHOOT", "RIGHT", "RIGHT");
    expect(nameOf(game.picker.point)).toBe("A1");
  });

  it("takes fewer than 6.4 presses a move, even for moves at random", () => {
    const { moves, length } = randomMatch(new Random(4), 120).history;
    const { game, match, wait } = sitAt("");
    let presses = 0;
    for (; match.history.length < length; presses++) wait().tap(buttonTowards(game, moves[match.history.length]));
    expect(match.history.moves).toEqual(moves);
    expect(presses / length).toBeLessThan(6.4);
  });
});

describe("the buttons", () => {
  it("go back from a row, and skip a ko, saying why", () => {
    const { handheld, game, text } = sitAt(KO);
    handheld.tap("SHOOT");
    expect(text()).toContain("B9 is ko");
    expect(nameOf(game.picker.point)).toBe("E9");
    handheld.tap("LEFT");
    expect(nameOf(game.picker.point)).toBe("J9");
    expect(handheld.tap("GO").arcade.shell.keys.labels).toEqual(["Up", "This row", "Down", "Menu"]);
  });

  it("do nothing but pause when GO is held", () => {
    const { handheld, game } = sitAt("E5");
    expect(handheld.pause().screen).toBe("pause");
    handheld.tap("GO").run(2);
    expect([handheld.screen, game.commands]).toEqual(["play", []]);
  });

  it("stay alive while the computer thinks, and can take the move back", () => {
    const { handheld, rules, match, order, click, wait } = sitAt("", "black");
    click("E5").run(10).tap("SHOOT", "SHOOT");
    expect(rules.phase).toBe("thinking");
    order("Undo").agree();
    wait();
    handheld.run(200);
    expect(match.history.length).toBe(0);
  });
});

describe("UP and DOWN", () => {
  it("free the cursor, so that the four arrows move it a point at a time and one press places", () => {
    const { handheld, game, match, wait } = sitAt("");
    handheld.tap("UP", "UP", "LEFT", "DOWN", "LEFT", "SHOOT");
    expect(namesOf(match.board.stones[BLACK])).toBe("C6");
    wait().tap("RIGHT", "SHOOT");
    expect(namesOf(match.board.stones[WHITE])).toBe("D6");
    expect(wait().arcade.shell.keys.labels).toEqual(["Left", "Place", "Right", "Menu"]);
    expect(game.isInMenu).toBe(false);
    handheld.tap("GO");
    expect(game.isInMenu).toBe(true);
  });

  it("cross stones, which are refused, and go on from the pointer", () => {
    const { handheld, game, text, placeOf } = sitAt("B2");
    handheld.point("move", ...placeOf("B3")).run(1);
    handheld.tap("DOWN", "SHOOT");
    expect(text()).toContain("B2 already has a stone");
    handheld.tap("DOWN", "DOWN");
    expect(nameOf(game.picker.point)).toBe("B9");
  });

  it("leave every point within reach of four buttons", () => {
    const { handheld, game } = sitAt("");
    handheld.tap("UP");
    const reached = Array.from({ length: 81 }, () => handheld.tap("RIGHT") && game.picker.point);
    expect(new Set(reached).size).toBe(81);
  });

  it("move the cursor at the count too", () => {
    const { handheld, game, match } = sitAt(`${WALLS} pass pass`);
    handheld.tap("UP");
    while (game.picker.point !== parseMove("H7")) handheld.tap("RIGHT");
    handheld.tap("DOWN", "DOWN", "SHOOT");
    expect(namesOf(match.dead)).toBe("B5 H5");
  });
});

describe("the pointer", () => {
  it("places a stone where it lets go, and none if it slides off the board", () => {
    const { handheld, match, placeOf } = sitAt("");
    handheld
      .point("down", ...placeOf("C3"))
      .run(2)
      .point("up", 300, 40)
      .run(2);
    expect(match.history.length).toBe(0);
    handheld
      .point("down", ...placeOf("C3"))
      .run(2)
      .point("move", ...placeOf("D4"))
      .run(2);
    handheld.point("up", ...placeOf("D4")).run(2);
    expect(namesOf(match.board.stones[BLACK])).toBe("D4");
  });

  it("places nothing by a press that began while the computer thought, or that closed the menu", () => {
    const { handheld, match, placeOf, click, wait } = sitAt("", "black");
    click("E5")
      .run(5)
      .point("down", ...placeOf("A1"));
    wait()
      .point("up", ...placeOf("A1"))
      .run(2);
    handheld.tap("GO");
    click("A1").run(2);
    expect(match.history.length).toBe(2);
  });

  it.each([
    [KO, "E5", "E5 already has a stone"],
    [KO, "B9", "B9 is ko"],
    ["A2 E5 B1", "A1", "A1 is suicide"],
    [`${KO} pass pass`, "A1", "Choose a group"],
  ])("is told why it is refused after %s", (moves, point, reason) => {
    const { game, click, text } = sitAt(moves);
    click(point);
    expect(text()).toContain(reason);
    expect(game.revision).toBe(0);
  });

  it("passes, marks and accepts with no button", () => {
    const { handheld, click, wait, outcome } = sitAt(WALLS);
    const chooseFirst = () => wait().click(280, 230).click(260, 156);
    chooseFirst();
    chooseFirst();
    wait();
    click("B5");
    chooseFirst().calmDown().click(160, 194);
    expect([handheld.screen, outcome().headline]).toEqual(["game-over", "White wins!"]);
  });
});

describe("the screen", () => {
  /** Each player's name, score and captures. */
  const cardsOf = (handheld) =>
    handheld.display.marks
      .filter(({ text, x, y }) => text && x > 205 && y < 147)
      .map(({ text }) => text)
      .join(" ");

  it("counts the board again after a capture and an undo, and clears the captive away", () => {
    const { handheld, game, click, wait, order, text } = sitAt("A2 A1 E5 J9");
    const hasCaptive = () => handheld.display.marks.some(({ picture }) => picture === ART.dead[WHITE]);
    expect(cardsOf(handheld)).toBe("Black 2 CAPTURED 0 White 9.5 CAPTURED 0");
    click("B1");
    expect([cardsOf(wait()), hasCaptive()]).toEqual(["Black 4 CAPTURED 1 White 8.5 CAPTURED 0", true]);
    expect(text()).toContain("Move 6");
    expect(missingFrom(handheld.run(30), movingThings(game))).toEqual([]);
    expect(hasCaptive()).toBe(false);
    expect(cardsOf(order("Undo"))).toBe("Black 2 CAPTURED 0 White 9.5 CAPTURED 0");
  });

  it("counts it again after a mark", () => {
    const { handheld, game, click, text } = sitAt(`${WALLS} pass pass`);
    expect(text()).toContain("Black by 1.5");
    click("B5");
    expect(text()).toContain("White by");
    expect(missingFrom(handheld, movingThings(game))).toEqual([]);
  });
});

describe("undo", () => {
  it("takes back one move between two players, and both sides' moves against the computer", () => {
    for (const [mode, length] of [
      ["two", 3],
      ["black", 2],
    ]) {
      const { match, order } = sitAt("E5 D5 E4 D4", mode);
      const handheld = order("Undo");
      if (mode !== "two") handheld.agree();
      expect([match.history.length, match.hasUndone]).toEqual([length, true]);
    }
  });

  it("asks before it first takes a game out of the ranking, and never again", () => {
    const { handheld, match, order, text, wait } = sitAt("E5 D5 E4 D4", "black");
    expect(order("Undo").run(1).screen).toBe("confirm");
    expect(text()).toContain("ranking");
    handheld.calmDown().tap("SHOOT");
    expect([handheld.screen, match.history.length, match.hasUndone]).toEqual(["play", 4, false]);
    order("Undo").agree();
    wait();
    expect([order("Undo").screen, match.history.length]).toEqual(["play", 0]);
  });

  it("is not offered until the player has moved", () => {
    const { handheld, game } = sitAt("", "white");
    handheld.tap("GO");
    expect(game.commands).toEqual(["Pass", "Resign"]);
  });
});

describe("the end", () => {
  const counted = `${WALLS} pass pass`;

  it("ranks a win against the computer by its margin", () => {
    const { handheld, order, outcome, text } = sitAt(counted, "black");
    expect(text()).toContain("Black by 1.5");
    order("Accept score").agree();
    expect(outcome()).toMatchObject({ headline: "You win!", won: true, rankedScore: 3 });
    expect(handheld.screen).toBe("initials");
  });

  it.each([
    ["a loss", "white", "Moss wins!"],
    ["a game between two players", "two", "Black wins!"],
  ])("does not rank %s", (_, mode, headline) => {
    const { order, outcome } = sitAt(counted, mode);
    order("Accept score").agree();
    expect([outcome().headline, outcome().rankedScore]).toEqual([headline, undefined]);
  });

  it("does not rank a win after an undo", () => {
    const match = matchAfter(`${WALLS} pass J1`);
    match.undo();
    match.play(PASS);
    const { order, outcome, text } = sitAt(match, "black");
    expect(text()).toContain("Not ranked");
    order("Accept score").agree();
    expect([outcome().won, outcome().rankedScore]).toEqual([true, undefined]);
  });

  it.each([
    ["kill its living stones", "black", "F5"],
    ["revive dead stones", "white", "B5"],
  ])("does not let a player %s, but lets play go on", (_, mode, stone) => {
    const { match, order, outcome, click, text } = sitAt(counted, mode);
    click(stone);
    order("Accept score");
    expect([outcome(), namesOf(match.dead)]).toEqual([undefined, "B5"]);
    expect(text()).toContain("Moss disagrees");
    order("Play on");
    expect(match.isCounting).toBe(false);
  });

  it("has the computer capture the stones that were disputed", () => {
    const { match, order, wait } = sitAt(counted, "white");
    order("Play on");
    for (wait(); !match.isCounting; wait()) order("Pass");
    expect(match.board.stones[WHITE].has(parseMove("B5"))).toBe(false);
  });

  it.each([6, 12, 20])("marks nothing for a player who taps into the count every %i ticks", (period) => {
    const taps = [(table) => table.handheld.tap("SHOOT"), (table) => table.click("H5")];
    for (const tap of taps) {
      const table = sitAt(`${WALLS} pass`);
      table.order("Pass");
      for (let count = 0; count < 21; count++) tap(table).run(period - 2);
      expect([table.rules.phase, namesOf(table.match.dead)]).toEqual(["marking", "B5"]);
    }
  });

  it.each([
    ["Accept score", counted, 156],
    ["Resign", "E5 D5", 190],
  ])("never takes %s from presses or clicks in one place, however slow", (command, moves, y) => {
    for (const gap of [0, 40]) {
      const pressing = sitAt(moves, "black");
      pressing.order(command).run(gap).tap("SHOOT").run(2);
      const clicking = sitAt(moves, "black");
      expect(clicking.handheld.tap("GO").click(260, y).screen).toBe("confirm");
      clicking.handheld.run(gap).click(260, y).run(2);
      expect([pressing.outcome(), clicking.outcome()]).toEqual([undefined, undefined]);
    }
  });

  it("lets the buttons mark any chain", () => {
    const { handheld, match } = sitAt("A9 J1 A8 pass pass");
    match.dead.clear();
    handheld.tap("SHOOT", "RIGHT", "SHOOT");
    expect(namesOf(match.dead)).toBe("A9 A8 J1");
  });

  it("offers no playing on after 400 moves", () => {
    const { handheld, game } = sitAt(randomMatch(new Random(1), 400));
    handheld.tap("GO");
    expect(game.commands).toEqual(["Accept score", "Undo"]);
  });

  it.each([
    ["two", "White wins!"],
    ["black", "Moss wins!"],
  ])("asks before resigning, in mode %s", (mode, headline) => {
    const { order, outcome } = sitAt("E5 D5", mode);
    order("Resign").calmDown().tap("SHOOT");
    expect(outcome()).toBe(undefined);
    order("Resign").agree();
    expect([outcome().headline, outcome().rankedScore]).toEqual([headline, undefined]);
  });

  it("is reached by buttons alone, with every message on the screen", () => {
    const handheld = new Handheld({ game: "go", mode: "two" }).run(1);
    const pupil = new Pupil(handheld);
    const messages = [];
    while (handheld.screen === "play") {
      const { marks } = letPlay(handheld, pupil, 1).display;
      messages.push(...marks.filter(({ text, x, y }) => text && x === 4 && y > 200).map(({ text }) => text));
    }
    expect(handheld.screen).toBe("game-over");
    expect(Math.max(...[...new Set(messages)].map((text) => handheld.arcade.shell.stage.measure(text)))).toBeLessThan(
      316,
    );
    expect(messages.join()).toContain("Atari!");
  });
});
