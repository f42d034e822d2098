import { TICKS_PER_SECOND } from "engine/clock";
import { CityDefenceGame } from "games/city-defence/game";
import { letPlay } from "sim/headless/bots/bot";
import { GAME_LIMIT_FRAMES } from "sim/headless/bots/city-defence";
import { Careless, Gunner, Tapper } from "sim/headless/bots/city-defence-players";
import { Handheld } from "sim/headless/handheld";
import { percentile } from "tools/bench/budgets";
import { beforeAll, describe, expect, it } from "vitest";

const SEEDS = process.env.THOROUGH ? 100 : 20;

/** Plays one whole game for each seed. */
function gamesOf(Player, seeds) {
  return Array.from({ length: seeds }, (_, index) => {
    const handheld = new Handheld({ game: "city-defence", seed: index + 1, blind: true });
    const game = handheld.gameAs(CityDefenceGame);
    letPlay(handheld, new Player(handheld, index + 1), GAME_LIMIT_FRAMES);
    return { hasEnded: game.outcome !== undefined, score: game.score, seconds: game.rules.ticks / TICKS_PER_SECOND };
  });
}

/** The greatest share of some games that end within any ten seconds. */
function bunching(games) {
  const endingWithin = (from) => games.filter(({ seconds }) => seconds >= from && seconds < from + 10).length;
  return Math.max(...games.map(({ seconds }) => endingWithin(seconds))) / games.length;
}

const at = (games, key, share) =>
  percentile(
    games.map((game) => game[key]),
    share,
  );

describe(`over ${SEEDS} seeds`, () => {
  let played = { good: [], careless: [], touch: [] };
  beforeAll(() => {
    played = { good: gamesOf(Gunner, SEEDS), careless: gamesOf(Careless, SEEDS), touch: gamesOf(Tapper, SEEDS / 5) };
    if (!process.env.THOROUGH) return;
    for (const [name, games] of Object.entries(played)) {
      const spread = (key) => [0, 0.1, 0.5, 0.9, 1].map((share) => Math.round(at(games, key, share))).join(" / ");
      console.log(
        `${name} (least / 10% / median / 90% / most): score ${spread("score")}, seconds ${spread("seconds")}, bunching ${bunching(games)}`,
      );
    }
  }, 120_000);

  it("the good bot's worst score is at least three times the careless bot's best", () => {
    expect(at(played.good, "score", 0)).toBeGreaterThanOrEqual(3 * at(played.careless, "score", 1));
  });

  it("every game ends, even by touch", () => {
    expect(
      Object.values(played)
        .flat()
        .filter((game) => !game.hasEnded),
    ).toEqual([]);
  });

  it("the good bot's endings are spread out", () => {
    expect(at(played.good, "seconds", 0.9) - at(played.good, "seconds", 0.1)).toBeGreaterThan(25);
    expect(bunching(played.good)).toBeLessThan(0.5);
  });
});
