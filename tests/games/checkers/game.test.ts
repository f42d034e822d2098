import { Random } from "engine/random";
import { ART } from "games/checkers/art";
import { Chooser } from "games/checkers/chooser";
import { STRENGTHS } from "games/checkers/computer";
import { checkersDefinition } from "games/checkers/definition";
import { CheckersGame } from "games/checkers/game";
import { centreX, centreY } from "games/checkers/layout";
import { Match } from "games/checkers/match";
import { PLAYERS } from "games/checkers/players";
import { OPENING, RED, WHITE } from "games/checkers/position";
import { SHOWING_TICKS } from "games/checkers/rules";
import { writeSave } from "games/checkers/save";
import { MESSAGE_WIDTH } from "games/checkers/sidebar-view";
import { commentary, MESSAGES, outcomeOf, prompt, verdict } from "games/checkers/words";
import { letPlay } from "sim/headless/bots/bot";
import { CheckersBot } from "sim/headless/bots/checkers";
import { continuing, moveOf, resumed } from "sim/headless/bots/checkers-games";
import { Handheld } from "sim/headless/handheld";
import { openFrontPage } from "sim/headless/tour";
import { readFen, squareNumbered, writeFen } from "tools/games/checkers/fen";
import { describe, expect, it } from "vitest";
import { missingFrom } from "../../support/marks";
import movingThings from "./moving-things";
import { play } from "./notation";

function start(mode) {
  const handheld = new Handheld({ game: "checkers", mode }).run(1);
  return { handheld, game: handheld.gameAs(CheckersGame) };
}

const until = (handheld, name) => handheld.runUntil(() => handheld.gameAs(CheckersGame).rules.phase.name === name);
const at = (number) => [centreX(squareNumbered(number)), centreY(squareNumbered(number))];
const keys = (handheld) => handheld.arcade.shell.keys.labels;

/** A game that one side has just won. */
function wonBy(side) {
  const match = new Match();
  const random = new Random(4);
  while (!match.ending)
    match.play(moveOf(match, match.position.turn === side ? STRENGTHS.hard : STRENGTHS.easy, random));
  expect(match.winner).toBe(side);
  return match;
}

describe("playing", () => {
  it("shows another move on the next frame, and makes the one shown", () => {
    const { handheld, game } = start("two-players");
    const before = handheld.display.marks.slice(0, -8);
    expect(handheld.set("RIGHT", true).run(1).display.marks.slice(0, -8)).not.toEqual(before);
    const { move } = game.rules.phase.chooser;
    handheld.set("RIGHT", false).tap("SHOOT");
    expect(game.rules.match.position).toEqual(OPENING.after(move));
  });

  it("goes up and down the board with UP and DOWN, or along the only row", () => {
    const { handheld, game } = start("two-players");
    const { index } = game.rules.phase.chooser;
    expect(handheld.tap("DOWN") && game.rules.phase.chooser.index).toBe(index + 1);
    const later = resumed(play(new Match(), "9-13 24-20"), "two-players");
    const heightAfter = (...buttons) => centreY(later.tap(...buttons).gameAs(CheckersGame).rules.phase.chooser.move[1]);
    const before = heightAfter();
    expect(heightAfter("DOWN")).toBeGreaterThan(before);
    expect(heightAfter("UP")).toBe(before);
  });

  it("moves by two taps, or by a drag", () => {
    const { handheld, game } = start("two-players");
    until(handheld.click(...at(9)).click(...at(13)), "choosing");
    handheld.point("down", ...at(24)).run(2);
    handheld.point("up", ...at(20)).run(2);
    expect(game.rules.match.position).toEqual(play(new Match(), "9-13 24-20").position);
  });

  it("makes no move for a tap off the squares, or a drag to where the piece cannot go", () => {
    const { handheld, game } = start("two-players");
    handheld.click(2, 2).click(300, 100).click(20, 20).click(218, 218);
    handheld.point("down", ...at(9)).run(2);
    handheld.point("up", ...at(16)).run(2);
    expect(game.rules.match.plies).toBe(0);
  });

  it("shows the computer's move before it is made", () => {
    const { handheld, game } = start("medium");
    until(handheld.tap("SHOOT"), "showing");
    const { position } = game.rules.match;
    const { move } = game.rules.phase;
    const corner = (centreY(move[1]) - 11) * 320 + centreX(move[1]) - 11;
    const marked = handheld.display.pixels[corner];
    expect(handheld.run(SHOWING_TICKS - 2).gameAs(CheckersGame).rules.match.position).toBe(position);
    expect(until(handheld, "choosing").display.pixels[corner]).not.toBe(marked);
    expect(game.rules.match.position).toEqual(position.after(move));
  });

  it("can be paused while the computer thinks, and makes no move for it", () => {
    const { handheld, game } = start("hard");
    until(handheld.tap("SHOOT"), "thinking").tap("SHOOT", "LEFT").pause();
    expect([handheld.screen, game.rules.phase.name, game.rules.match.plies]).toEqual(["pause", "thinking", 1]);
  });

  it("shows just the pieces that stand or fly, all through a game with jumps, kings and an end", () => {
    const { handheld, game } = start("two-players");
    const bot = new CheckersBot(handheld, STRENGTHS.easy);
    const pieces = [...ART.men, ...ART.kings];
    while (game.rules.phase.name !== "over") {
      const { marks } = letPlay(handheld, bot, 7, () => game.rules.phase.name === "over").display;
      const things = movingThings(game);
      expect(missingFrom(handheld, things)).toEqual([]);
      expect(marks.filter(({ picture }) => pieces.includes(picture)).length).toBe(things.length);
    }
    expect(game.rules.match.position.kings).not.toBe(0);
  });

  it("goes on after a power cut, even on the computer's turn", () => {
    const { handheld, game } = start("hard");
    until(handheld.tap("SHOOT"), "thinking").pause().cutPower();
    until(openFrontPage(handheld, "checkers").tap("SHOOT"), "thinking");
    expect(writeFen(handheld.gameAs(CheckersGame).rules.match.position)).toBe(writeFen(game.rules.match.position));
  });
});

describe("undo", () => {
  it("takes back one ply at once between two players", () => {
    const handheld = resumed(play(new Match(), "11-15 22-18"), "two-players").tap("GO");
    expect(handheld.gameAs(CheckersGame).rules.match.plies).toBe(1);
    expect(keys(handheld.tap("GO", "GO"))).toEqual(["Previous", "Move", "Next", ""]);
  });

  it("asks once against the computer, and takes back its answer too", () => {
    const handheld = resumed(play(new Match(), "11-15 22-18 15-22 25-18"), "easy").tap("GO");
    const game = handheld.gameAs(CheckersGame);
    expect(handheld.run(1).screen).toBe("confirm");
    handheld.calmDown().tap("SHOOT");
    expect([game.rules.match.plies, game.save()[1], keys(handheld)[1]]).toEqual([4, 0, "Move"]);
    handheld.tap("GO").agree();
    expect([game.rules.match.plies, game.save()[1]]).toEqual([2, 1]);
    handheld.tap("GO");
    expect(game.rules.match.plies).toBe(0);
  });

  it.each(["moving", "thinking", "showing"])("works while the game is %s", (name) => {
    const { handheld, game } = start("hard");
    until(handheld.tap("SHOOT"), name).tap("GO").agree().run(200);
    expect([game.rules.phase.name, game.rules.match.position]).toEqual(["choosing", OPENING]);
  });
});

describe("the result", () => {
  /** A handheld on the tick of the last move of a game that Red wins. */
  function onWinningMove() {
    const match = wonBy(RED);
    const { position } = match;
    match.undo();
    const handheld = resumed(match, "easy").calmDown();
    const { chooser } = handheld.gameAs(CheckersGame).rules.phase;
    while (writeFen(match.position.after(chooser.move)) !== writeFen(position)) handheld.tap("RIGHT");
    return handheld.set("SHOOT", true).run(1).set("SHOOT", false);
  }

  it("is stored on the tick of the deciding move, while its piece still flies", () => {
    const handheld = onWinningMove();
    const { rules, score } = handheld.gameAs(CheckersGame);
    expect(rules.phase.name).toBe("moving");
    expect(handheld.cutPower().arcade.status().best.checkers).toBe(score);
    expect(handheld.arcade.shell.savedGames.load(checkersDefinition)).toBeUndefined();
  });

  it("is final, so that a loss cannot be undone", () => {
    const match = wonBy(WHITE);
    const handheld = resumed(match, "easy").tap("GO");
    expect([handheld.screen, handheld.gameAs(CheckersGame).rules.match.plies]).toEqual(["play", match.plies]);
    expect(handheld.arcade.shell.savedGames.load(checkersDefinition)).toBeUndefined();
  });

  it("comes by itself to a player who keeps tapping", () => {
    const handheld = onWinningMove();
    for (let taps = 0; taps < 60; taps++) handheld.run(10).tap("SHOOT");
    expect(handheld.screen).toBe("initials");
  });

  it.each([
    ["a win against the computer", RED, "easy", false, true],
    ["a win after an undo", RED, "easy", true, false],
    ["a loss", WHITE, "easy", false, false],
    ["a win between two players", RED, "two-players", false, false],
  ])("ranks %s as it should", (_, side, mode, hasUndone, isRanked) => {
    const match = wonBy(side);
    const handheld = until(continuing(writeSave(match, hasUndone), mode, true), "over");
    expect(handheld.tap("SHOOT").screen).toBe("play");
    handheld.run(40).calmDown().tap("SHOOT");
    expect(handheld.screen).toBe(isRanked ? "initials" : "game-over");
    expect(handheld.arcade.status().best.checkers).toBe(isRanked ? (match.plies + 1) / 2 : undefined);
  });

  it("does not rank a draw", () => {
    const match = play(new Match(readFen("B:WK32:BK1")), "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32");
    expect(outcomeOf(match, PLAYERS.hard, false)).toMatchObject({
      headline: "A draw",
      won: false,
      rankedScore: undefined,
    });
  });
});

describe("the chalkboard", () => {
  const sidebarOf = ({ display }) =>
    display.marks
      .filter(({ text, x, y }) => text && x > 222 && y < 222)
      .map(({ text }) => text)
      .join(" | ");

  it("follows the move, the choice and a refusal, between the players' counts of pieces taken", () => {
    const handheld = resumed(play(new Match(), "11-15 22-18"), "two-players").calmDown();
    expect(sidebarOf(handheld)).toBe("Red | 0 | White | 0 | MOVE 2 | Red's turn | You must | jump!");
    expect(sidebarOf(handheld.click(...at(9)))).toContain("Not that");
    until(handheld.tap("SHOOT"), "choosing");
    expect(sidebarOf(handheld)).toBe("Red | 1 | White | 0 | MOVE 2 | White's turn | You must | jump! | 1 of 2");
    expect(sidebarOf(handheld.tap("RIGHT"))).toContain("2 of 2");
    until(handheld.tap("SHOOT"), "choosing");
    expect(sidebarOf(handheld)).toContain("Red | 1 | White | 1 | MOVE 3");
  });

  it("has room for all that it says", () => {
    const { stage } = new Handheld().arcade.shell;
    const turns = ["W:W32:B28", "B:W18:B14", "B:W32:B5", "W:WK9-12,K17-20:B1"].map((fen) => new Match(readFen(fen)));
    const ends = ["B:W32:B", "W:W:B1", "B:WK32:B28"].map((fen) => new Match(readFen(fen)));
    const draws = ["repetition", "no progress", "too long"].map((ending) => ({ winner: null, ending }));
    const messages = Object.values(PLAYERS).flatMap((players) => [
      ...turns.map((match) => prompt(match.position, players, new Chooser(match))),
      ...[...ends, ...draws].map((match) => verdict(match, players)),
      ...[null, turns[1].position.moves()[0], OPENING.moves()[0]].map((move) => commentary(players[WHITE], move)),
    ]);
    const lines = new Set([...messages, ...Object.values(MESSAGES)].flat());
    expect([...lines].filter((line) => stage.measure(line) > MESSAGE_WIDTH)).toEqual([]);
  });
});
