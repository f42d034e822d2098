import { BlocksGame } from "games/blocks/game";
import { Docker } from "sim/headless/bots/blocks";
import { FingerDocker } from "sim/headless/bots/blocks-finger";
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

describe("the same bot with one finger", () => {
  function medianScore(Player, mode) {
    const scores = seeds(process.env.THOROUGH ? 41 : 7).map((seed) => {
      const handheld = new Handheld({ game: "blocks", mode, seed, blind: true });
      return letPlay(handheld, new Player(handheld), 200_000).arcade.status().score;
    });
    return scores.sort((a, b) => a - b)[scores.length >> 1];
  }

  it.each(["calm", "breeze", "gale"])("in %s, reaches four fifths of its median score with buttons", (mode) => {
    const [buttons, finger] = [Docker, FingerDocker].map((Player) => medianScore(Player, mode));
    if (process.env.THOROUGH) console.log(`${mode}: ${buttons} with buttons, ${finger} with one finger`);
    expect(buttons).toBeGreaterThan(1000);
    expect(finger).toBeGreaterThanOrEqual(0.8 * buttons);
  });
});
