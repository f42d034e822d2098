import { UnusableSave } from "engine/game";
import { rifleRangeDefinition as definition } from "games/rifle-range/definition";
import { Campaign } from "games/rifle-range/gallery/campaign";
import { Practice } from "games/rifle-range/gallery/practice";
import { Run } from "games/rifle-range/gallery/run";
import { STAGES } from "games/rifle-range/gallery/stages";
import { letPlay } from "sim/headless/bots/bot";
import { measureRun } from "sim/headless/bots/rifle-range-figures";
import { boothOf, Sharpshooter } from "sim/headless/bots/rifle-range-gallery";
import { Handheld } from "sim/headless/handheld";
import { openFrontPage } from "sim/headless/tour";
import { describe, expect, it } from "vitest";

const start = (mode, options = {}) =>
  new Handheld({ game: "rifle-range", mode, seed: 7, blind: true, ...options }).run(2);
const savedGame = (handheld) => handheld.arcade.shell.savedGames.load(definition);
const bestStars = (handheld) => handheld.arcade.shell.scores.loadStars(definition);
const keysOf = (handheld) => [...handheld.arcade.shell.keys.labels];
const continueRun = (handheld) => openFrontPage(handheld.cutPower(), "rifle-range").tap("SHOOT").run(2);

/** The scores in a mode's table. */
function table(handheld, id) {
  const mode = definition.modes.find((each) => each.id === id);
  const card = handheld.arcade.shell.scores.load(definition);
  return card.entries(mode).map(({ score }) => score);
}

/** Lets the bot play up to the very tick that ends a turn. */
function winTurn(handheld) {
  letPlay(handheld, new Sharpshooter(handheld), 6000, () => boothOf(handheld).turn.isOver);
  expect(boothOf(handheld).turn.isCleared).toBe(true);
  return handheld.letGo();
}

/** Starts a turn if it is waiting, and lets its clock run out. */
function loseTurn(handheld) {
  if (boothOf(handheld).isWaiting) handheld.calmDown().tap("SHOOT");
  return handheld.runUntil(() => boothOf(handheld).turn.isOver, 4000);
}

/** Goes on from a verdict. */
const goOn = (handheld) => handheld.run(70).calmDown().tap("SHOOT");

describe("a run of the Gallery", () => {
  it("starts in play, and teaches one thing at a time", () => {
    const handheld = start("gallery");
    const { coach, turn } = boothOf(handheld);
    const advice = new Set();
    const bot = new Sharpshooter(handheld);
    while (turn.hits < 13) {
      advice.add(coach.advise());
      letPlay(handheld, bot, 1);
    }
    expect([...advice].join()).toMatch(/SHOOT.*jumps.*bullets back.*multiplies.*GO/);
    expect(coach.advise()).toBeUndefined();
  });

  it("names GO while it can be used, and does not spend it on a pause", () => {
    const handheld = start("gallery").pause().tap("GO").calmDown();
    expect(keysOf(handheld)).toEqual(["Left", "Shoot", "Right", "Slow"]);
    expect([keysOf(handheld.tap("GO"))[3], boothOf(handheld).turn.slowTicksLeft > 0]).toEqual(["", true]);
  });

  it("lets a shot cut through the tune, which then goes on in time", () => {
    const [calm, shooting] = [false, true].map((shoots) => {
      let hertz = 0;
      const speaker = { tone: (pitch) => (hertz = pitch), setVolume() {} };
      const handheld = start("gallery", { platform: { speaker } }).set("SHOOT", shoots);
      return Array.from({ length: 200 }, () => handheld.frame() && hertz);
    });
    expect(new Set(calm).size).toBeGreaterThan(4);
    expect(shooting.slice(0, 7)).not.toEqual(calm.slice(0, 7));
    expect(shooting.slice(80)).toEqual(calm.slice(80));
  });

  it("is stored and ranked on the tick that ends a stage, and continues with the same chances and one entry", () => {
    const handheld = winTurn(start("gallery"));
    const { score } = handheld.gameAs(Campaign);
    const { stars } = boothOf(handheld).turn;
    const { ticket } = boothOf(continueRun(handheld));
    expect([ticket.stageIndex, table(handheld, "gallery"), bestStars(handheld)]).toEqual([1, [score], [stars]]);
    letPlay(handheld, new Sharpshooter(handheld), 600);
    expect(boothOf(continueRun(handheld)).ticket).toEqual({ ...ticket, scoreBefore: score });
    const later = winTurn(handheld).gameAs(Campaign).score;
    expect([later > score, table(handheld, "gallery")]).toEqual([true, [later]]);
  });

  it("is over for good on the tick that loses a stage", () => {
    const handheld = loseTurn(goOn(winTurn(start("gallery"))));
    const { score } = handheld.gameAs(Campaign);
    expect([savedGame(handheld.cutPower()), table(handheld, "gallery")]).toEqual([undefined, [score]]);
  });

  it("holds its verdict for a player who is still tapping", () => {
    const handheld = winTurn(start("gallery"));
    for (let taps = 0; taps < 60; taps++) handheld.tap("SHOOT").run(8);
    expect(boothOf(handheld).ticket.stageIndex).toBe(0);
  });

  it.each(["classic", "match", "practice"])("is left alone by a game of %s", (mode) => {
    const first = winTurn(start("gallery"));
    const { bytes } = savedGame(first);
    const other = start(mode, { store: first.store }).tap("SHOOT").run(100).pause();
    expect(savedGame(other).bytes).toEqual(bytes);
  });

  it("ends in a ceremony, drawn without a stale pixel, and then the champion's result", () => {
    const run = new Run(1, 1);
    run.players[0].cleared = STAGES.length - 1;
    const first = new Handheld();
    first.arcade.shell.savedGames.save(definition, definition.modes[2], run.save());
    const handheld = new Handheld({ game: "rifle-range", continue: true, store: first.store }).run(2);
    const game = handheld.gameAs(Campaign);
    game.booth.turn.progress = STAGES.at(-1).goal.count - 1;
    winTurn(handheld);
    expect([savedGame(handheld), table(handheld, "gallery")]).toEqual([undefined, [game.score]]);
    for (let look = 0; look < 12; look++) handheld.run(41).checkFresh();
    expect(game.ceremony).toBeDefined();
    handheld.tap("SHOOT");
    expect(game.outcome).toMatchObject({ won: true, rankedScore: game.score });
  });

  it("refuses a save that makes no sense", () => {
    const good = new Run(5, 1).save();
    const changed = (at, value) => good.map((byte, index) => (index === at ? value : byte));
    expect(Run.open(good, 1).save()).toEqual(good);
    // A newer format, a score below zero, hits without shots, stars without stages, nothing left to play, and out.
    const bad = [changed(0, 2), changed(8, 255), changed(11, 1), changed(13, 1), changed(14, 16), changed(15, 1)];
    for (const bytes of [...bad, good.slice(0, -1), new Run(5, 2).save()]) {
      expect(() => Run.open(bytes, 1)).toThrow(UnusableSave);
    }
  });
});

describe("the Gallery for two", () => {
  it("gives both the same stage and chances in turn, and goes on without one who is out", () => {
    const handheld = start("two-players");
    const first = boothOf(handheld).ticket;
    expect(boothOf(goOn(loseTurn(handheld))).ticket).toEqual({ ...first, playerName: "Player 2" });
    winTurn(continueRun(handheld));
    expect(boothOf(goOn(handheld)).ticket).toMatchObject({ stageIndex: 1, playerName: "Player 2" });
    const game = handheld.gameAs(Campaign);
    loseTurn(handheld).runUntil(() => handheld.screen !== "play");
    expect([game.outcome.headline, game.outcome.rankedScore]).toEqual(["Player 2 wins!", undefined]);
    expect(savedGame(handheld)).toBeUndefined();
  });
});

describe("practice", () => {
  it("offers only the stages reached, keeps the best stars, and ranks nothing", () => {
    const handheld = start("practice");
    const game = handheld.gameAs(Practice);
    expect(handheld.tap("RIGHT").click(300, 200).gameAs(Practice).screen.index).toBe(0);
    const { stars } = boothOf(winTurn(handheld.tap("SHOOT"))).turn;
    goOn(loseTurn(goOn(handheld).calmDown().tap("SHOOT")));
    expect([bestStars(handheld), table(handheld, "gallery"), game.isInMenu]).toEqual([[stars], [], true]);
    const indexAfter = (button) => handheld.tap(button).gameAs(Practice).screen.index;
    expect([indexAfter("RIGHT"), indexAfter("RIGHT")]).toEqual([1, 0]);
    expect(boothOf(handheld.calmDown().click(120, 50)).ticket.stageIndex).toBe(1);
  });

  it("restarts on the same stage, and goes back to the choice from the pause menu", () => {
    const handheld = start("practice", { setUp: [6] }).calmDown();
    const before = boothOf(handheld);
    const after = boothOf(handheld.pause().tap("RIGHT", "SHOOT").calmDown());
    expect([after === before, after.ticket.stageIndex]).toEqual([false, 6]);
    expect(handheld.pause().tap("RIGHT", "RIGHT", "SHOOT").gameAs(Practice).isInMenu).toBe(true);
  });
});

describe("the Gallery's bots, on a few seeds", () => {
  const runsOf = (player, count) => Array.from({ length: count }, (_, index) => measureRun(player, index + 1));

  it("lets good steering and aim finish, though not with every star, and stops aim alone", () => {
    const good = runsOf("good", 5);
    const finished = good.filter(({ cleared }) => cleared === STAGES.length);
    expect(finished.length).toBeGreaterThanOrEqual(3);
    for (const { stars, minutes } of finished) {
      expect([stars < 3 * STAGES.length, minutes >= 10, minutes <= 15]).toEqual([true, true, true]);
    }
    runsOf("rooted", 5).forEach(({ score, cleared }, index) => {
      expect(score).toBeLessThan(good[index].score / 3);
      expect(cleared).toBeLessThan(8);
    });
  }, 120_000);

  it("gives random presses something at once, but never the first scene", () => {
    for (const { openingScore, cleared } of runsOf("random", 20)) {
      expect([openingScore > 0, cleared < 4]).toEqual([true, true]);
    }
  });

  it("gives nothing for nothing", () => {
    expect(measureRun("idle", 1)).toMatchObject({ score: 0, cleared: 0 });
  });
});
