import { BricksGame } from "games/bricks/game";
import { PLANS } from "games/bricks/plans";
import { letPlay } from "sim/headless/bots/bot";
import { Catcher, practise } from "sim/headless/bots/bricks";
import { describe, expect, it } from "vitest";
import { isThorough } from "./helpers";

/** On how many seeds the bot clears a wall, with three balls. */
function clearances(level, seeds) {
  let cleared = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const handheld = practise(level, seed, true);
    const { rules } = handheld.gameAs(BricksGame);
    letPlay(handheld, new Catcher(handheld, seed), 60_000, () => rules.phase === "cleared");
    if (rules.phase === "cleared") cleared++;
  }
  return cleared;
}

describe("a bot on the buttons, 250 ms late", () => {
  it("clears the first wall on at least 95 of 100 seeds", () => {
    expect(clearances(0, 100)).toBeGreaterThanOrEqual(95);
  });

  it("does worse on later walls", ({ annotate }) => {
    const seeds = isThorough ? 100 : 12;
    const cleared = PLANS.map((_, level) => clearances(level, seeds));
    annotate(`walls cleared in ${seeds} seeds: ${cleared.join(", ")}`);
    const sum = (from, to) => cleared.slice(from, to).reduce((a, b) => a + b);
    expect(sum(3, 6)).toBeLessThan(sum(0, 3));
    expect(sum(7, 10)).toBeLessThan(sum(3, 6) / 2);
  });
});
