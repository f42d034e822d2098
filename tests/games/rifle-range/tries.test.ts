import { Ceremony, Offer, Standings } from "games/rifle-range/gallery/boards";
import { LEVELS } from "games/rifle-range/gallery/levels";
import { Rules } from "games/rifle-range/gallery/rules";
import { openRun } from "games/rifle-range/gallery/save";
import { describeForfeit, describeOffer, describeResult, describeVictory } from "games/rifle-range/gallery/words";
import { letPlay } from "sim/headless/bots/bot";
import { boothOf, Sharpshooter } from "sim/headless/bots/rifle-range-gallery";
import { describe, expect, it } from "vitest";
import {
  beginTurn,
  continueRun,
  gameOf,
  goOn,
  loseTurn,
  savedGame,
  start,
  startFrom,
  startFromBytes,
  table,
  winTurn,
} from "./gallery-steps";

const playerOf = (handheld, index = 0) => gameOf(handheld).rules.players[index];
const LAST_LEVEL = LEVELS.length - 1;

/** Plays the first ten seconds of a turn. */
const playHalf = (handheld) => letPlay(beginTurn(handheld), new Sharpshooter(handheld), 600).letGo();

/** Clears a turn with its next hit. */
function winQuickly(handheld) {
  const { turn } = boothOf(beginTurn(handheld));
  turn.progress = turn.level.goal.count - 1;
  return winTurn(handheld);
}

describe("the three tries", () => {
  it("spends one on the tick that fails a stage, drops that turn's points, and gives the stage again", () => {
    const handheld = loseTurn(startFrom([{ cleared: 1, score: 500 }]));
    expect(boothOf(continueRun(handheld)).ticket).toMatchObject({ levelIndex: 1, tries: 2, scoreBefore: 500 });
    expect(gameOf(handheld).progress).toBe("Stage 2 of 16");
  });

  it("saves a run whose first stage was failed, but not one that has only just begun", () => {
    const handheld = playHalf(start("gallery")).pause();
    expect([savedGame(handheld), table(handheld, "gallery")]).toEqual([undefined, []]);
    const failed = continueRun(loseTurn(start("gallery")));
    expect([playerOf(failed).tries, boothOf(failed).isPlaying]).toEqual([2, false]);
  });

  it.each([
    ["a power cut", (handheld) => handheld],
    ["a pause and a power cut", (handheld) => handheld.pause()],
  ])("spends one, once, on coming back to a stage that %s left half-played", (_, leave) => {
    const handheld = continueRun(leave(playHalf(startFrom([{ cleared: 1, score: 500 }]))));
    expect(gameOf(handheld).screen.words.join(" ")).toMatch(/Duck Pond was left half-played.*2 tries left/);
    expect(boothOf(continueRun(handheld)).ticket).toMatchObject({ levelIndex: 1, tries: 2, scoreBefore: 500 });
  });

  it("spends none on a pause, or on leaving at a bill or a verdict", () => {
    const handheld = playHalf(continueRun(startFrom([{ cleared: 1 }])));
    continueRun(winTurn(handheld.pause().tap("GO").calmDown()));
    expect(playerOf(handheld)).toMatchObject({ cleared: 2, tries: 3 });
  });

  it("counts only finished stages for the table until the run ends", () => {
    const handheld = playHalf(startFrom([{ cleared: 1, score: 500 }])).pause();
    expect([gameOf(handheld).score > 500, table(handheld, "gallery")]).toEqual([true, [500]]);
  });
});

describe("a run whose tries are gone", () => {
  const spendLastTry = (cleared = 1) => loseTurn(startFrom([{ cleared, score: 500, tries: 1 }]));

  it("is ranked on that tick, with the last turn's points", () => {
    const handheld = spendLastTry();
    const { score } = boothOf(handheld).turn;
    expect(table(handheld.cutPower(), "gallery")).toEqual([500 + score]);
  });

  it("is ranked by its finished stages if the last try was left half-played", () => {
    const handheld = continueRun(playHalf(startFrom([{ cleared: 1, score: 500, tries: 1 }])));
    expect(gameOf(goOn(handheld)).screen).toBeInstanceOf(Offer);
    expect(table(winTurn(handheld), "gallery")).toEqual([500]);
  });

  it("may be finished, and cannot then be continued", () => {
    const handheld = goOn(spendLastTry()).calmDown();
    const game = gameOf(handheld);
    handheld.tap("GO").run(2);
    expect([handheld.screen, game.outcome.won, savedGame(handheld)]).toEqual(["initials", false, undefined]);
  });

  it("is not finished by holding GO to pause", () => {
    const handheld = goOn(spendLastTry()).calmDown().pause().tap("GO").run(30);
    expect([handheld.screen, gameOf(handheld).outcome]).toEqual(["play", undefined]);
  });

  it("goes on through failures, pauses and power cuts to the ending, and its entry never changes", () => {
    const handheld = spendLastTry(LAST_LEVEL - 1);
    const entries = table(handheld, "gallery");
    continueRun(playHalf(loseTurn(loseTurn(continueRun(handheld)))).pause());
    expect([gameOf(handheld).progress, boothOf(handheld).ticket.tries]).toEqual(["Stage 15, unranked", undefined]);
    const game = gameOf(winQuickly(continueRun(winQuickly(handheld))).run(400));
    expect(game.screen).toBeInstanceOf(Ceremony);
    handheld.tap("SHOOT").run(2);
    expect([game.outcome.won, table(handheld, "gallery"), savedGame(handheld)]).toEqual([true, entries, undefined]);
  });
});

describe("the boards of a run", () => {
  it("have lines that fit", () => {
    const { stage: screen } = start("gallery").arcade.shell;
    const lines = LEVELS.flatMap((_, cleared) => {
      const player = { cleared, score: 99_999, tries: cleared % 3, name: "Player 2" };
      return [...describeForfeit(player), ...describeOffer(player)];
    });
    expect(lines.filter((line) => screen.measure(line) > 244)).toEqual([]);
  });
});

describe("a run that was saved before there were tries", () => {
  const SEED = [0xd0, 0x64, 0xf8, 0x0b];
  const AFTER_TWO_LEVELS = [0x88, 0x05, 0, 0, 54, 0, 53, 0, 6, 2];

  it("opens whole, with three", () => {
    const handheld = startFromBytes(Uint8Array.from([1, ...SEED, ...AFTER_TWO_LEVELS, 0]), 1);
    expect(playerOf(handheld)).toMatchObject({ score: 1416, shots: 54, hits: 53, stars: 6, cleared: 2, tries: 3 });
    expect(boothOf(handheld).ticket.seed).toBe(0x0bf864d0 + 2);
  });

  it("keeps one of two who was out, out", () => {
    const { players, next } = openRun(Uint8Array.from([1, ...SEED, ...AFTER_TWO_LEVELS, 1, ...AFTER_TWO_LEVELS, 0]), 2);
    expect([players.map(({ tries }) => tries), next.name]).toEqual([[0, 3], "Player 2"]);
  });
});

describe("the Gallery for two", () => {
  it("gives both the same stage and chances in turn, with the standings before each turn", () => {
    const handheld = start("two-players");
    expect(gameOf(handheld).screen).toBeInstanceOf(Standings);
    const first = boothOf(goOn(handheld)).ticket;
    expect(gameOf(goOn(loseTurn(handheld))).screen).toBeInstanceOf(Standings);
    expect(boothOf(goOn(handheld)).ticket).toEqual({ ...first, playerName: "Player 2" });
    beginTurn(winTurn(continueRun(handheld)));
    expect(boothOf(handheld).ticket).toEqual({ ...first, tries: 2 });
  });

  it("describes its save by the stage and the score of whoever is next", () => {
    const game = gameOf(
      winTurn(
        startFrom([
          { cleared: 1, score: 500 },
          { cleared: 1, score: 700 },
        ]),
      ),
    );
    expect([game.progress, game.earnedScore]).toEqual(["Stage 2 of 16", 700]);
  });

  it("goes on without one who is out, and ends on a page of both players' points", () => {
    const handheld = loseTurn(startFrom([{ tries: 1 }, { cleared: 1, score: 700, tries: 1 }]));
    expect(boothOf(beginTurn(handheld)).ticket).toMatchObject({ levelIndex: 1, playerName: "Player 2" });
    const game = gameOf(handheld);
    loseTurn(handheld).runUntil(() => handheld.screen !== "play");
    expect(game.outcome).toMatchObject({
      headline: "Player 2 wins!",
      standings: game.rules.players.map(({ name, score }) => ({ name, value: `${score}` })),
    });
    expect([game.outcome.rankedScore, savedGame(handheld)]).toEqual([undefined, undefined]);
  });

  it("ends when the last player's last try was left half-played", () => {
    const handheld = continueRun(playHalf(startFrom([{ tries: 0 }, { cleared: 1, tries: 1 }])));
    const game = gameOf(handheld);
    handheld.runUntil(() => handheld.screen !== "play");
    expect([game.outcome.headline, savedGame(handheld)]).toEqual(["Player 2 wins!", undefined]);
  });

  it.each([
    [16, 900, 16, 950, "Player 2's", "Player 2 wins!"],
    [16, 900, 15, 950, "Player 1's", "Player 1 wins!"],
    [16, 900, 16, 900, "yours to share", "A dead heat!"],
  ])("gives the cup to the winner, for %i stages and %i points against %i and %i", (...row) => {
    const [cleared, score, otherCleared, otherScore, cup, headline] = row;
    const run = new Rules(1, 2);
    Object.assign(run.players[0], { cleared, score });
    Object.assign(run.players[1], { cleared: otherCleared, score: otherScore });
    expect(describeVictory(run).join(" ")).toContain(`the cup is ${cup}`);
    expect(describeResult(run).headline).toBe(headline);
  });
});
