import { Random } from "engine/random";
import fc from "fast-check";
import { Computer, MAX_THINKING_TICKS, STRENGTHS } from "games/checkers/computer";
import { Match } from "games/checkers/match";
import { RED } from "games/checkers/position";
import { Search, UNBEATABLE, WIN } from "games/checkers/search";
import { scoreOf, worthsFor } from "games/checkers/worths";
import { moveOf } from "sim/headless/bots/checkers-games";
import { readFen } from "tools/games/checkers/fen";
import { describe, expect, it } from "vitest";
import { anyMatch, anyPosition, play, written } from "./notation";

/** What a position is worth to the side to move, by the game's own rules and with no pruning. */
function minimax(position, worths, depth) {
  const isJumping = position.jumpers() !== 0;
  if (depth <= 0 && !isJumping && position.piecesOf(position.turn)) return scoreOf(position, worths);
  const values = position.moves().map((move) => -minimax(position.after(move), worths, isJumping ? depth : depth - 1));
  return values.length === 0 ? -WIN - depth : Math.max(...values);
}

describe("the search", () => {
  it("finds the value that plain minimax does, however it is sliced", () => {
    const property = fc.property(anyPosition, fc.nat(3), fc.integer({ min: 1, max: 50 }), (position, depth, slice) => {
      fc.pre(position.red !== 0 && position.white !== 0);
      const worths = worthsFor(position);
      const search = new Search();
      search.start(position, worths, depth, -UNBEATABLE);
      while (!search.isDone) search.run(slice);
      expect(search.value).toBe(0 - minimax(position, worths, depth));
    });
    fc.assert(property, { numRuns: 200 });
  });
});

describe("the computer", () => {
  it("makes a legal move within its time, at every strength", () => {
    const property = fc.property(anyMatch, fc.constantFrom(...Object.values(STRENGTHS)), (match, strength) => {
      fc.pre(!match.ending);
      const computer = new Computer(match, strength, new Random(1));
      let move = null;
      for (let tick = 0; tick < MAX_THINKING_TICKS && !move; tick++) move = computer.think();
      expect(match.position.moves()).toContainEqual(move);
    });
    fc.assert(property);
  });

  it("does not think over a forced move", () => {
    const computer = new Computer(new Match(readFen("B:W18,30:B1,14")), STRENGTHS.hard, new Random(1));
    expect(written(computer.think())).toBe("14-23");
  });

  it("takes a draw by repetition when it is behind", () => {
    const match = play(new Match(readFen("B:WK15:BK1,K2,K3")), "1-5 15-18 5-1 18-15 1-5 15-18 5-1");
    expect(written(moveOf(match, STRENGTHS.hard, new Random(1)))).toBe("18-15");
  });

  it.each(["B:WK28:BK1,K2", "B:WK28:BK1,K2,K3", "B:WK27,K28:BK1,K2,K3,K4"])("wins %s at its strongest", (fen) => {
    const match = new Match(readFen(fen));
    const random = new Random(1);
    while (!match.ending) match.play(moveOf(match, STRENGTHS.hard, random));
    expect(match.winner).toBe(RED);
  });
});
