import { CatchGame } from "games/catch/game";
import { letPlay } from "sim/headless/bots/bot";
import { Catcher } from "sim/headless/bots/catch";
import { Masher } from "sim/headless/bots/masher";
import { Handheld } from "sim/headless/handheld";
import { percentile } from "tools/bench/budgets";
import { describe, expect, it } from "vitest";

const SEEDS = 100;
const FRAME_LIMIT = 20_000;

/** Plays each seed to a win or a loss, and returns how many were won. */
function winsOf(name, botFor) {
  const games = Array.from({ length: SEEDS }, (_, index) => {
    const handheld = new Handheld({ game: "catch", seed: index + 1, blind: true });
    const { rules } = handheld.gameAs(CatchGame);
    letPlay(handheld, botFor(handheld, index + 1), FRAME_LIMIT, () => rules.hasWon);
    expect(["won", "lost"]).toContain(rules.phase);
    return rules;
  });
  const wins = games.filter((game) => game.hasWon).length;
  const scores = games.map((game) => game.score);
  if (process.env.THOROUGH)
    console.log(`${name}: ${wins} wins of ${SEEDS}, median ${percentile(scores, 0.5)}, best ${percentile(scores, 1)}`);
  return wins;
}

describe(`over ${SEEDS} seeds`, () => {
  it("a good bot that sees 250 ms late wins most games", () => {
    expect(winsOf("good", (handheld) => new Catcher(handheld))).toBeGreaterThanOrEqual(90);
  });

  it("it does so without dashing too", () => {
    expect(winsOf("walking", (handheld) => new Catcher(handheld, false))).toBeGreaterThanOrEqual(90);
  });

  it("a random bot never wins", () => {
    expect(winsOf("random", (handheld, seed) => new Masher(handheld, seed))).toBe(0);
  });
});
