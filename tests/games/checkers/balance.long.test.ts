import { STRENGTHS } from "games/checkers/computer";
import { playSeries } from "tools/games/checkers/trials";
import { describe, expect, it } from "vitest";

describe("the computer", () => {
  it.each([
    ["medium", "easy"],
    ["hard", "medium"],
  ])("as %s beats %s in 7 of 10 decided games, by moves that take under 3 presses", (stronger, weaker) => {
    const games = process.env.THOROUGH ? 100 : 30;
    const { wins, losses, pressesPerMove } = playSeries(STRENGTHS[stronger], STRENGTHS[weaker], games);
    expect(wins + losses).toBeGreaterThanOrEqual(0.4 * games);
    expect(wins).toBeGreaterThanOrEqual(0.7 * (wins + losses));
    expect(pressesPerMove).toBeLessThan(3);
  });
});
