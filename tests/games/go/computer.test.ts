import { Random } from "engine/random";
import fc from "fast-check";
import { Computer, MAX_THINK_TICKS } from "games/go/computer";
import { makeSlices } from "games/go/costs";
import { Match } from "games/go/match";
import { BLACK, nameOf, opponentOf, PASS, WHITE } from "games/go/point";
import { PointSet } from "games/go/point-set";
import { randomMove } from "sim/headless/bots/go-random-play";
import { describe, expect, it } from "vitest";
import { historyOf, namesOf } from "./positions";

function computerAt(diagram, seed = 1) {
  const slices = makeSlices();
  return new Computer(historyOf(diagram, slices), slices, new Random(seed));
}

/** Thinks to the end, and returns how many ticks that took. */
function think(computer, side, mustCapture) {
  let ticks = 1;
  for (computer.begin(side, mustCapture); !computer.think(); ) ticks++;
  return ticks;
}

/** Black's choices under several seeds. */
function choicesAt(diagram, mustCapture = false) {
  const choices = [1, 2, 3].map((seed) => {
    const computer = computerAt(diagram, seed);
    think(computer, BLACK, mustCapture);
    return computer.move === PASS ? "pass" : nameOf(computer.move);
  });
  return [...new Set(choices)].join(" or ");
}

function deadAt(diagram) {
  const { referee } = computerAt(diagram);
  for (referee.begin(true); !referee.isDone; ) referee.step();
  return namesOf(referee.dead);
}

const SETTLED = "....XO... ".repeat(9);
const INVADED = `${"....XO... ".repeat(3)} .X..XO... .O..XO... .X..XO... ${"....XO... ".repeat(3)}`;

describe("the computer", () => {
  it.each([
    ["a stone", ". . . ....X ...XOX", "E4"],
    ["a chain", ". . ...XX ..XOOX ...X", "E5"],
    ["the chain that threatens its own", ". . ...XO ..XOXO ..XOXO", "D4"],
  ])("captures %s", (_, diagram, move) => {
    expect(choicesAt(diagram)).toBe(move);
  });

  it.each([
    ["a stone", ". . ......X ....O ...OXO", "E4"],
    ["a chain", ". . ...OO ..OXXO ...O . ..X...X", "E5"],
  ])("saves %s in atari", (_, diagram, move) => {
    expect(choicesAt(diagram)).toBe(move);
  });

  it("does not run in a ladder that it loses", () => {
    expect(choicesAt(". . . ....O ...OXO ...O")).not.toContain("E4");
  });

  it("passes rather than fill one of its two eyes", () => {
    expect(choicesAt(`.X.XXO... ${"XXXXXO... ".repeat(8)}`)).toBe("pass");
  });

  it("passes when the borders are closed, and not while one is open", () => {
    expect(choicesAt(SETTLED)).toBe("pass");
    expect(choicesAt(`${"....XO... ".repeat(8)} .....O...`)).toBe("E1");
  });

  it("leaves dead stones for the count, unless they would be counted as alive", () => {
    expect(choicesAt(INVADED)).toBe("pass");
    expect(choicesAt(INVADED, true)).toMatch(/^[AC]5$/);
  });

  it("beats a random player in 95 of 100 games, in time, legally and without filling an eye", () => {
    const games = process.env.THOROUGH ? 100 : 20;
    let wins = 0;
    for (let game = 0; game < games; game++) {
      const side = game % 2 === 0 ? BLACK : WHITE;
      const slices = makeSlices();
      const random = new Random(game);
      const match = new Match(slices);
      const computer = new Computer(match.history, slices, random);
      const stones = match.board.stones;
      while (!match.isCounting) {
        if (match.turn !== side) {
          match.play(randomMove(match, random, true));
          continue;
        }
        expect(think(computer, side, true)).toBeLessThanOrEqual(MAX_THINK_TICKS);
        const eyes = new PointSet().enclosedBy(stones[side]).drop(new PointSet().spoiltBy(stones[opponentOf(side)]));
        expect(computer.move !== PASS && eyes.has(computer.move)).toBe(false);
        expect(match.play(computer.move)).toBe(null);
      }
      if (match.measure().halvesOf(side) > match.halvesOf(opponentOf(side))) wins++;
    }
    expect(wins / games).toBeGreaterThanOrEqual(0.95);
  });

  it("finishes a game against itself by passing", () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const slices = makeSlices();
        const match = new Match(slices);
        const computer = new Computer(match.history, slices, new Random(seed));
        while (!match.isCounting) {
          think(computer, match.turn, false);
          expect(match.play(computer.move)).toBe(null);
        }
        expect(match.history.length).toBeGreaterThan(25);
        expect(match.history.length).toBeLessThan(150);
      }),
      { numRuns: 6 },
    );
  });
});

describe("the referee", () => {
  const outside = "....XO... ".repeat(5);

  it("finds a stone with no room to live, and spares the walls", () => {
    expect(deadAt(INVADED)).toBe("B5");
    expect(deadAt(SETTLED)).toBe("");
  });

  it("finds a group with one eye, and spares one with two", () => {
    expect(deadAt(`.OOXXO... OOOXXO... XXXXXO... ....XO... ${outside}`)).toBe("B9 C9 A8 B8 C8");
    expect(deadAt(`.O.OXO... OOOOXO... XXXXXO... ....XO... ${outside}`)).toBe("");
  });

  it("finds an invasion that has room for eyes but has walled none in", () => {
    expect(deadAt(". .....X ....X.O XXXX.XO XOOOX O..OX.X ..OOOX .O.OXX ...OOX")).toBe("G7 G6");
  });

  it("does not spare a group for the sake of one stone that it could chase", () => {
    const diagram = ".OXX..XX .OOX...OX .OXX..OO ..OXXXO ..OOOXXOO .O..OOXX O.OOOXX OOXXXX OXX";
    expect(deadAt(diagram)).toBe("H8 G7 H7 G6 H5 J5");
  });

  it("takes a few stones for the invaders, and not the wall round them", () => {
    const diagram = "..XO ..XOX..XO ..XOOOOOO XXXOOXXXO XOXXX.X.X OOOOX ..OXX O.OX ..OOX";
    expect(deadAt(diagram)).toBe("E8 H8");
  });

  it("spares both sides of an opening", () => {
    expect(deadAt(". . ..X...O . ....X . ..O...X")).toBe("");
  });

  it("spares both sides of a seki", () => {
    expect(deadAt(`.XXXX.OX. OOOOOOOX. XXXXXXXX. ${"......... ".repeat(3)}`)).toBe("");
  });
});
