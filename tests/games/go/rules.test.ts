import { Random } from "engine/random";
import fc from "fast-check";
import { Area } from "games/go/area";
import { makeSlices } from "games/go/costs";
import { History } from "games/go/history";
import { formatHalves, MAX_PLIES, Match } from "games/go/match";
import { Outlook } from "games/go/outlook";
import { BLACK, PASS, pointAt, WHITE } from "games/go/point";
import { PointSet } from "games/go/point-set";
import { pointsOf, randomMatch, randomMove } from "sim/headless/bots/go-random-play";
import { parseMove } from "tools/games/go/syntax";
import { describe, expect, it } from "vitest";
import { areaOf, EMPTY_BOARD, libertiesOf, playPlainly, regionOf } from "./plain-rules";
import { historyOf, KO, matchAfter, movesOf, namesOf, WALLS } from "./positions";

const POINTS = Array.from({ length: 81 }, (_, cell) => pointAt(cell % 9, Math.floor(cell / 9)));

function textOf(board) {
  return POINTS.map((point) => (board.empty.has(point) ? "." : "XO"[board.ownerOf(point)])).join("");
}

describe("a move", () => {
  it("captures every chain that it leaves with no liberty", () => {
    const history = historyOf("O.OOX XXXX");
    expect(history.play(parseMove("B9"), BLACK)).toBe(null);
    expect(namesOf(history.board.captured)).toBe("A9 C9 D9");
    expect(history.board.stones[WHITE].count()).toBe(0);
    expect(history.captures).toEqual([3, 0]);
  });

  it("is refused on a stone, and the turn stays", () => {
    const match = matchAfter("E5");
    expect(match.play(parseMove("E5"))).toBe("occupied");
    expect(match.turn).toBe(WHITE);
  });

  it.each([
    ["one stone", ".O O"],
    ["a chain", ".XO OO"],
  ])("is refused as the suicide of %s", (_, diagram) => {
    const history = historyOf(diagram);
    const before = textOf(history.board);
    expect(history.play(parseMove("A9"), BLACK)).toBe("suicide");
    expect(textOf(history.board)).toBe(before);
  });

  it("may retake a ko only after an exchange elsewhere", () => {
    expect(matchAfter(KO).play(parseMove("B9"))).toBe("ko");
    expect(matchAfter(`${KO} G3 G4`).play(parseMove("B9"))).toBe(null);
  });

  it("may not retake a ko after two passes, since the position would still repeat", () => {
    expect(matchAfter(`${KO} pass pass`).play(parseMove("B9"))).toBe("superko");
  });

  it("may take back at once in a snapback", () => {
    const history = historyOf("..OX OOOX XXX");
    history.play(parseMove("A9"), BLACK);
    history.play(parseMove("B9"), WHITE);
    expect(history.play(parseMove("A9"), BLACK)).toBe(null);
    expect(history.captures).toEqual([5, 1]);
  });

  it("may not send two stones and return one", () => {
    const history = historyOf(".O.O XXOO");
    expect(history.play(parseMove("A9"), WHITE)).toBe(null);
    expect(history.play(parseMove("C9"), BLACK)).toBe(null);
    expect(namesOf(history.board.captured)).toBe("A9 B9");
    expect(history.play(parseMove("B9"), WHITE)).toBe("superko");
  });

  // Play is kept to one corner, at any of the seams between words, so that captures and repetitions are common.
  it.each([
    ["its own hash", undefined],
    ["a hash that always collides", () => 0],
  ])("agrees with plainly written rules, and can be taken back, with %s", (_, hash) => {
    const refusals = new Set();
    const corner = fc.constantFrom(
      [0, 1, 2, 9, 10, 18],
      [80, 79, 78, 71, 70, 62],
      [18, 27, 36, 19, 28, 45],
      [53, 62, 61, 52, 44, 71],
    );
    const tries = fc.array(fc.tuple(fc.nat(5), fc.nat(1)), { minLength: 60, maxLength: 120 });
    fc.assert(
      fc.property(corner, tries, (cells, moves) => {
        const history = new History(120, makeSlices(), hash);
        const boards = [EMPTY_BOARD];
        for (const [index, side] of moves) {
          const { refusal, board } = playPlainly(boards, cells[index], "XO"[side]);
          expect(history.play(POINTS[cells[index]], side)).toBe(refusal);
          refusals.add(refusal);
          if (board) boards.push(board);
        }
        while (history.length > 0) {
          expect(textOf(history.board)).toBe(boards.pop());
          history.undo();
        }
        expect(history.captures).toEqual([0, 0]);
      }),
    );
    expect(refusals).toContain("suicide");
  });
});

describe("whole random games", () => {
  it("agree with plainly written rules on the legal moves, ataris, chains and areas, and unwind", () => {
    const refusals = new Set();
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const random = new Random(seed);
        const match = new Match(makeSlices());
        const outlook = new Outlook(match);
        const boards = [EMPTY_BOARD];
        while (boards.length < 200) {
          const board = boards.at(-1);
          const letter = "XO"[match.turn];
          for (outlook.begin(); !outlook.isDone; ) outlook.step();
          const reasons = POINTS.map((_, cell) => playPlainly(boards, cell, letter).refusal);
          for (const reason of reasons) refusals.add(reason);
          expect(pointsOf(outlook.legal)).toEqual(POINTS.filter((_, cell) => reasons[cell] === null));
          if (boards.length % 20 === 0) {
            const stones = (isWanted) => POINTS.filter((_, cell) => board[cell] !== "." && isWanted(cell));
            expect(pointsOf(outlook.inAtari)).toEqual(stones((cell) => libertiesOf(board, cell) === 1));
            expect(pointsOf(outlook.heads)).toEqual(
              stones((cell) => Math.min(...regionOf(board, cell).cells) === cell),
            );
            const area = new Area().measure(match.board, new PointSet());
            expect([area.of(BLACK), area.of(WHITE)]).toEqual([areaOf(board, "X"), areaOf(board, "O")]);
          }
          const move = randomMove(match, random, false);
          match.play(move);
          boards.push(move === PASS ? board : playPlainly(boards, POINTS.indexOf(move), letter).board);
        }
        for (; match.history.length > 0; match.undo()) expect(textOf(match.board)).toBe(boards.pop());
      }),
      { numRuns: 6 },
    );
    expect([...refusals]).toEqual(expect.arrayContaining(["occupied", "suicide", "ko"]));
  });
});

describe("the count", () => {
  it("starts after two passes in a row, and not after two apart", () => {
    expect(matchAfter("E5 pass pass").isCounting).toBe(true);
    expect(matchAfter("pass E5 pass").isCounting).toBe(false);
  });

  it("takes two new passes after playing on, even across an undo", () => {
    const match = matchAfter("E5 pass pass");
    match.playOn();
    expect([match.isCounting, match.isDisputed]).toEqual([false, true]);
    match.play(parseMove("D4"));
    match.undo();
    match.play(PASS);
    expect(match.isCounting).toBe(false);
    match.play(PASS);
    expect(match.isCounting).toBe(true);
  });

  it("starts at 400 moves, with no playing on", () => {
    expect(randomMatch(new Random(1), MAX_PLIES - 1).isCounting).toBe(false);
    const match = randomMatch(new Random(1), 400);
    match.playOn();
    expect(match.isCounting).toBe(true);
  });

  it("gives White 7.5, and gives nobody the points that both sides reach", () => {
    const match = matchAfter(`${WALLS} pass pass`).measure();
    expect([match.halvesOf(BLACK), match.halvesOf(WHITE)].map(formatHalves)).toEqual(["13", "44.5"]);
  });

  it("gives a dead stone's point and the land round it to the other side, until it is marked alive", () => {
    const match = matchAfter(`${WALLS} pass pass`);
    match.toggleDead(parseMove("B5"));
    expect([match.measure().halvesOf(BLACK), match.halvesOf(WHITE)].map(formatHalves)).toEqual(["45", "43.5"]);
    match.toggleDead(parseMove("B5"));
    expect(match.measure().area.of(BLACK)).toBe(13);
  });

  it("marks whole chains, and forgets the marks on playing on", () => {
    const match = matchAfter("A1 J9 A2 pass pass");
    match.markDead(new PointSet().flip(parseMove("A1")).flip(parseMove("E5")));
    expect(namesOf(match.dead)).toBe("A2 A1");
    match.playOn();
    expect(namesOf(match.dead)).toBe("");
  });

  it("gives a lone stone the whole board only at the end", () => {
    const match = matchAfter("E5");
    expect(match.measure().area.of(BLACK)).toBe(1);
    for (const move of movesOf("pass pass")) match.play(move);
    expect(match.measure().area.of(BLACK)).toBe(81);
  });
});
