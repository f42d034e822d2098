import { countBits } from "engine/bits";
import { Random } from "engine/random";
import fc from "fast-check";
import { MAX_PLIES, Match } from "games/checkers/match";
import { OPENING, RED, WHITE } from "games/checkers/position";
import { COLUMNS, NUMBERS, ROWS } from "games/checkers/squares";
import { longestMatch } from "sim/headless/bots/checkers-games";
import { countMoves } from "tools/games/checkers/count-moves";
import { readFen, writeFen } from "tools/games/checkers/fen";
import { describe, expect, it } from "vitest";
import { anyMatch, anyPosition, movesOf, play, written } from "./notation";

const from = (fen) => new Match(readFen(fen));

/** The rules again, on columns and rows, with none of the game's tables of neighbours. */
function plainMoves({ red, white, kings, turn }) {
  const cells = new Map(
    NUMBERS.map((number, at) => {
      const side = (red >> at) & 1 ? RED : (white >> at) & 1 ? WHITE : null;
      return [`${COLUMNS[at]},${ROWS[at]}`, { number, side, isKing: (kings >> at) & 1, x: COLUMNS[at], y: ROWS[at] }];
    }),
  );
  const steps = [];
  const jumps = [];
  for (const start of [...cells.values()].filter((cell) => cell.side === turn)) {
    const ways = (start.isKing ? [1, -1] : [turn === RED ? 1 : -1]).flatMap((dy) => [-1, 1].map((dx) => [dx, dy]));
    const extend = (route, taken) => {
      const { x, y } = route.at(-1);
      let isOver = true;
      for (const [dx, dy] of ways) {
        const next = cells.get(`${x + dx},${y + dy}`);
        const beyond = cells.get(`${x + 2 * dx},${y + 2 * dy}`);
        if (route.length === 1 && next?.side === null) steps.push([start, next]);
        if (next?.side !== 1 - turn || taken.includes(next) || !(beyond?.side === null || beyond === start)) continue;
        isOver = false;
        extend([...route, beyond], [...taken, next]);
      }
      if (isOver && taken.length > 0) jumps.push(route);
    };
    extend([start], []);
  }
  return (jumps.length > 0 ? jumps : steps).map((route) => route.map((cell) => cell.number).join("-")).sort();
}

describe("moves", () => {
  it("match the published counts from the opening", () => {
    const published = [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680].slice(0, process.env.THOROUGH ? 9 : 7);
    expect(published.map((_, index) => countMoves(OPENING, index + 1))).toEqual(published);
  });

  it.each([
    ["a red man steps forwards only", "B:W32:B14", ["14-17", "14-18"]],
    ["a white man steps forwards only", "W:W19:B1", ["19-15", "19-16"]],
    ["a king steps one square each way, and does not fly", "B:W32:BK14", ["14-10", "14-17", "14-18", "14-9"]],
    ["a king does not capture from afar", "B:W23:BK5", ["5-1", "5-9"]],
    ["a capture is compulsory", "B:W18:B1,14", ["14-23"]],
    ["a man does not capture backwards", "B:W10:B14", ["14-17", "14-18"]],
    ["a king captures backwards", "B:W10:BK14", ["14-7"]],
    ["a man may capture a king", "B:WK18:B14", ["14-23"]],
    ["a jump needs an empty square to land on", "B:W18,23:B14", ["14-17"]],
    ["a piece does not jump its own side", "B:W32:B5,9", ["9-13", "9-14"]],
    ["a capture is completed by the same piece", "B:W6,14,16:B1,12", ["1-10-17", "12-19"]],
    ["the shorter capture may be chosen", "B:W14,15,23:B10", ["10-17", "10-19-26"]],
    ["crowning ends the move", "B:W26,27:B22", ["22-31"]],
    ["a king jumps on through the far row", "B:W26,27:BK22", ["22-31-24"]],
    ["a king may come round to its own square", "B:W14,15,22,23:BK10", ["10-17-26-19-10", "10-19-26-17-10"]],
  ])("%s", (_, fen, moves) => {
    expect(movesOf(fen)).toEqual(moves);
  });

  it.each([
    ["a red man is crowned", "B:W12:B27", "27-32", "W:W12:BK32"],
    ["a white man is crowned by a jump", "W:W10:B6,12", "10-1", "B:WK1:B12"],
    ["a captured king leaves no crown behind", "B:WK18,22:B14", "14-23 22-18", "B:W18:B23"],
    ["a king that comes round is still there", "B:W14,15,22,23,32:BK10", "10-17-26-19-10", "W:W32:BK10"],
  ])("%s", (_, fen, moves, after) => {
    expect(writeFen(play(from(fen), moves).position)).toBe(after);
  });

  it("agree with a plain reading of the rules in any position", () => {
    const property = fc.property(anyPosition, (position) => {
      expect(position.moves().map(written).sort()).toEqual(plainMoves(position));
    });
    fc.assert(property, { numRuns: 1000 });
  });

  it("counts the squares of any mask", () => {
    fc.assert(
      fc.property(fc.integer(), (mask) => countBits(mask) === (mask >>> 0).toString(2).replaceAll("0", "").length),
    );
  });
});

describe("the end of a game", () => {
  /** Kings wander for some plies with no capture on offer and no repetition. */
  function wander(match, plies) {
    const random = new Random(1);
    for (let left = plies; left > 0; left--) {
      const { position } = match;
      const isCalm = (after) => !after.jumpers() && match.occurrences(after) === 0;
      expect(match.ending).toBeNull();
      match.play(random.pick(position.moves(position.kings).filter((move) => isCalm(position.after(move)))));
    }
    return match;
  }

  it("is a loss for a side with no piece, or with no move", () => {
    expect(play(from("B:W18:B14"), "14-23").winner).toBe(RED);
    expect(play(from("W:W31:B28"), "31-27").winner).toBeNull();
    expect(play(from("W:WK27:B28"), "27-32").winner).toBe(WHITE);
  });

  it("is a draw when a position stands for the third time", () => {
    const match = play(from("B:WK32:BK1"), "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
    expect(match.ending).toBeNull();
    expect([play(match, "28-32").ending, match.winner]).toEqual(["repetition", null]);
  });

  it("is a draw after 40 moves each by kings alone", () => {
    expect(wander(from("B:WK31,K32:BK1,K2"), 80).ending).toBe("no progress");
  });

  it("counts the 40 moves again after a man moves, or a king captures", () => {
    const match = wander(from("B:WK31,K32:BK1,K2,4"), 4);
    expect(match.pliesToDraw).toBe(76);
    expect(play(match, "4-8").pliesToDraw).toBe(80);
    expect(play(from("B:WK18,K32:BK9"), "9-14 18-9").pliesToDraw).toBe(80);
  });

  it("is a draw at 400 plies", () => {
    const match = wander(longestMatch(), 2);
    expect([match.plies, match.ending, match.winner]).toEqual([MAX_PLIES, "too long", null]);
  });
});

describe("undo", () => {
  it("puts back all that a move changed", () => {
    const state = (match) => [match.position, match.ending, match.pliesToDraw, match.trail, [...match.log.bytes()]];
    const property = fc.property(anyMatch, (match) => {
      fc.pre(!match.ending);
      const before = state(match);
      for (const move of match.position.moves()) {
        match.play(move);
        match.undo();
        expect(state(match)).toEqual(before);
      }
    });
    fc.assert(property);
  });

  it("forgets the positions that it took back", () => {
    const match = play(from("B:WK32:BK1"), "1-5 32-28 5-1 28-32");
    for (let ply = 0; ply < 4; ply++) match.undo();
    expect(play(match, "1-5 32-28 5-1 28-32").ending).toBeNull();
  });
});
