import { rifleRangeDefinition } from "games/rifle-range/definition";
import { LEVELS, LEVELS_PER_SCENE } from "games/rifle-range/gallery/levels";
import { measureRun, measureScore } from "sim/headless/bots/rifle-range-figures";
import { percentile } from "tools/bench/budgets";
import { describe, expect, it } from "vitest";

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const runsOf = (player, count) => seeds(count).map((seed) => measureRun(player, seed));

describe("the Gallery's bots, on a few seeds", () => {
  it("lets good steering and aim finish within the three tries, though not with every star", () => {
    for (const { clearedRanked, stars, minutes } of runsOf("good", 5)) {
      expect(clearedRanked).toBe(LEVELS.length);
      expect([stars < 3 * LEVELS.length, minutes >= 10, minutes <= 17]).toEqual([true, true, true]);
    }
  });

  it("lets a casual player who goes on unranked reach the ending", () => {
    expect(runsOf("casual", 10).filter(({ cleared }) => cleared === LEVELS.length).length).toBeGreaterThanOrEqual(8);
  });

  it.each(["rooted", "random"])("keeps the %s bot out of the second half, however long it goes on", (player) => {
    for (const { clearedRanked, cleared } of runsOf(player, 5)) {
      expect(clearedRanked).toBeLessThan(LEVELS_PER_SCENE);
      expect(cleared).toBeLessThan(2 * LEVELS_PER_SCENE);
    }
  });

  it("gives random presses something at once, and nothing for nothing", () => {
    expect(measureRun("random", 1).openingScore).toBeGreaterThan(0);
    expect(measureRun("idle", 1)).toMatchObject({ score: 0, cleared: 0 });
  });
});

describe.each(rifleRangeDefinition.modes.map(({ id }) => id))("one finger in %s", (mode) => {
  it("scores at least 80% of what the buttons do", () => {
    const [buttons, finger] = [false, true].map((hasOneFinger) => {
      const scores = seeds(mode === "gallery" || mode === "two-players" ? 5 : 16).map((seed) =>
        measureScore(mode, hasOneFinger, seed),
      );
      return percentile(scores, 0.5);
    });
    expect(buttons).toBeGreaterThan(0);
    expect(finger).toBeGreaterThanOrEqual(0.8 * buttons);
  });
});
