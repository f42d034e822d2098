import fc from "fast-check";
import { Chooser } from "games/checkers/chooser";
import { Match } from "games/checkers/match";
import { readFen, squareNumbered } from "tools/games/checkers/fen";
import { describe, expect, it } from "vitest";
import { anyPosition, play, written } from "./notation";

describe("choosing a move", () => {
  it("goes through the legal moves from the left, and wraps both ways", () => {
    const chooser = new Chooser(new Match());
    expect(chooser.moves.map(written)).toEqual(["12-16", "11-16", "11-15", "10-15", "10-14", "9-14", "9-13"]);
    chooser.turn(-chooser.index - 1);
    expect(written(chooser.move)).toBe("9-13");
    chooser.turn(1);
    expect(written(chooser.move)).toBe("12-16");
  });

  it("goes up and down the board by rows, keeps near its column, and wraps", () => {
    const chooser = new Chooser(new Match(readFen("B:W32:B4,12,9,20")));
    chooser.point(squareNumbered(4));
    const shown = [-1, -1, -1, 1, 1].map((direction) => {
      chooser.changeRow(direction);
      return written(chooser.move);
    });
    expect(shown).toEqual(["12-16", "20-24", "4-8", "20-24", "12-16"]);
  });

  it("starts near the last move", () => {
    expect(written(new Chooser(play(new Match(), "9-13")).move)).toBe("22-17");
    expect(written(new Chooser(play(new Match(), "12-16")).move)).toMatch(/^2[34]-(19|20)$/);
  });

  it("only shows a move when the pointer lands where another piece could go", () => {
    const chooser = new Chooser(new Match());
    expect([chooser.point(squareNumbered(13)), written(chooser.move)]).toEqual(["shown", "9-13"]);
    expect(chooser.point(squareNumbered(13))).toBe("chosen");
  });

  it("keeps its move when the pointer finds none", () => {
    const chooser = new Chooser(new Match());
    const before = chooser.move;
    expect([chooser.point(squareNumbered(1)), chooser.move]).toEqual(["refused", before]);
  });

  it("tells apart two routes to one square by a square on the way", () => {
    for (const [via, route] of [
      [17, "10-17-26"],
      [19, "10-19-26"],
    ]) {
      const chooser = new Chooser(new Match(readFen("B:W14,15,22,23:B10")));
      expect([chooser.point(squareNumbered(via)), written(chooser.move)]).toEqual(["chosen", route]);
    }
  });

  it("can reach any move by pointing at its piece and then at its end", () => {
    const property = fc.property(anyPosition, (position) => {
      for (const move of position
        .moves()
        .filter((each) => position.moves(1 << each[0]).every((one) => !one.includes(one[0], 1)))) {
        const chooser = new Chooser(new Match(position));
        for (let taps = 0; taps < chooser.moves.length && written(chooser.move) !== written(move); taps++) {
          expect(chooser.point(move[0])).toBe("shown");
        }
        expect([chooser.point(move.at(-1)), chooser.move]).toEqual(["chosen", move]);
      }
    });
    fc.assert(property);
  });
});
