import { BlocksGame } from "games/blocks/game";
import { Docker } from "sim/headless/bots/blocks";
import { letPlay } from "sim/headless/bots/bot";
import { Masher } from "sim/headless/bots/masher";
import { Handheld } from "sim/headless/handheld";
import { describe, expect, it } from "vitest";

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe("a game of Blocks", () => {
  it("comes to an end when mashed", () => {
    for (let seed = 1; seed <= (process.env.THOROUGH ? 300 : 10); seed++) {
      const handheld = new Handheld({ game: "blocks", seed, blind: true });
      expect(["game-over", "initials"]).toContain(letPlay(handheld, new Masher(handheld, seed), 20_000).screen);
    }
  });
});

describe("a bot with a reaction time of 250 ms", () => {
  /** The level that a game reaches, if it is stopped on getting to `goal`. */
  function levelReached(mode, seed, goal) {
    const handheld = new Handheld({ game: "blocks", mode, seed, blind: true });
    const { rules } = handheld.gameAs(BlocksGame);
    letPlay(handheld, new Docker(handheld), 200_000, () => rules.level >= goal);
    return rules.level;
  }

  it("clears level 1 on at least 95 of 100 seeds", () => {
    expect(seeds(100).filter((seed) => levelReached("calm", seed, 2) === 2).length).toBeGreaterThanOrEqual(95);
  });

  it("does worse on later levels", () => {
    const reached = seeds(process.env.THOROUGH ? 100 : 6).map((seed) => levelReached("calm", seed, 21));
    const cleared = seeds(20).map((level) => reached.filter((last) => last > level).length);
    if (process.env.THOROUGH) console.log(`Of ${reached.length} games, those that cleared each level: ${cleared}`);
    expect(cleared[12]).toBeLessThan(0.75 * cleared[0]);
    expect(cleared[19]).toBe(0);
  });
});
