import { InvadersGame } from "games/invaders/game";
import { letPlay } from "sim/headless/bots/bot";
import { Defender, fullFleetUnderFire } from "sim/headless/bots/invaders";
import { Handheld } from "sim/headless/handheld";
import { walkReplay } from "sim/soft/replay";
import { describe, expect, it } from "vitest";
import { startAt } from "./setup";

const SEEDS = process.env.THOROUGH ? 100 : 10;

/** How a bot fares on one wave, with three cannons, over all the seeds. */
function resultsOn(wave, isOneButton = false) {
  const results = { cleared: 0, cannonsLost: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { handheld, rules } = startAt(wave, { seed });
    const defender = new Defender(handheld);
    if (isOneButton) {
      defender.trigger = "never";
      handheld.tap("GO");
    }
    letPlay(handheld, defender, 20_000, () => rules.phase === "cleared" || rules.lives === 0);
    if (rules.phase === "cleared") results.cleared++;
    results.cannonsLost += (rules.score >= 1500 ? 4 : 3) - rules.lives;
  }
  if (process.env.THOROUGH) console.log(`wave ${wave}${isOneButton ? ", one button" : ""}:`, results);
  return results;
}

describe("a bot with a 250 ms reaction time", () => {
  it("clears the first wave on 95% of seeds, and does worse on later ones", () => {
    const [first, sixth, eighth, tenth] = [1, 6, 8, 10].map((wave) => resultsOn(wave));
    expect(first.cleared).toBeGreaterThanOrEqual(0.95 * SEEDS);
    expect(sixth.cannonsLost).toBeGreaterThan(first.cannonsLost);
    expect(eighth.cleared).toBeLessThan(first.cleared);
    expect(tenth.cleared).toBeLessThan(eighth.cleared);
  });

  it("clears the first wave one button at a time, with automatic fire", () => {
    expect(resultsOn(1, true).cleared).toBeGreaterThanOrEqual(0.95 * SEEDS);
  });
});

describe("the benchmark", () => {
  it("times a full fleet, and a moment with three bombs, the shot and the saucer in the air", () => {
    const { measureFrom } = fullFleetUnderFire;
    const replay = fullFleetUnderFire.play().recording();
    const handheld = new Handheld({ game: "invaders", seed: replay.seed, blind: true });
    const { fleet, bombs, shot, saucer } = handheld.gameAs(InvadersGame).rules.field;
    const crowdedCounts = [];
    walkReplay(
      replay,
      (event) => handheld.apply(event),
      (tick) => {
        if (tick === measureFrom) expect(fleet.count).toBe(55);
        handheld.frame();
        const isCrowded = shot.isFlying && saucer.isFlying && bombs.every((bomb) => bomb.isFalling);
        if (tick >= measureFrom && isCrowded) crowdedCounts.push(fleet.count);
      },
    );
    expect(Math.max(...crowdedCounts)).toBeGreaterThanOrEqual(50);
  });
});
