import { UnusableSave } from "engine/game";
import { GalleryGame } from "games/rifle-range/gallery/game";
import { LEVELS } from "games/rifle-range/gallery/levels";
import { PracticeGame } from "games/rifle-range/gallery/practice";
import { Rules } from "games/rifle-range/gallery/rules";
import { openRun, saveRun } from "games/rifle-range/gallery/save";
import { letPlay } from "sim/headless/bots/bot";
import { boothOf, GOOD, Sharpshooter } from "sim/headless/bots/rifle-range-gallery";
import { OneFinger } from "sim/headless/bots/rifle-range-hands";
import { describe, expect, it } from "vitest";
import {
  bestStars,
  continueRun,
  gameOf,
  goOn,
  keysOf,
  loseTurn,
  savedGame,
  start,
  startFrom,
  table,
  winTurn,
} from "./gallery-steps";

describe("a run of the Gallery", () => {
  it("starts in play, and teaches one thing at a time", () => {
    const handheld = start("gallery");
    const booth = boothOf(handheld);
    const advice = new Set();
    const bot = new Sharpshooter(handheld);
    while (booth.turn.hits < 13) {
      advice.add(booth.advice);
      letPlay(handheld, bot, 1);
    }
    expect([...advice].join()).toMatch(/SHOOT.*jumps.*bullets back.*multiplies.*GO/);
    expect(booth.advice).toBeUndefined();
  });

  it("teaches a player who is touching to slide and lift", () => {
    const handheld = start("gallery").point("down", 0, 100).run(1);
    const booth = boothOf(handheld);
    const advice = new Set();
    const bot = new Sharpshooter(handheld.run(60).point("up", 0, 100), GOOD, 1, new OneFinger(handheld));
    while (booth.turn.hits < 13) {
      advice.add(booth.advice);
      letPlay(handheld, bot, 1);
    }
    expect([...advice].join()).toMatch(/Slide.*lift to fire.*Tap Slow/);
    expect([...advice].join()).not.toMatch(/SHOOT|LEFT|GO/);
  });

  it("gives a stage the same chances however long its bill is read", () => {
    const [hasty, slow] = [30, 400].map((ticks) => {
      const { turn } = boothOf(
        startFrom([{ cleared: 4 }])
          .run(ticks)
          .tap("SHOOT")
          .run(300),
      );
      return turn.figures.map(({ x, state }) => [x, state]);
    });
    expect(slow).toEqual(hasty);
  });

  it.each([
    ["press", (handheld) => handheld.tap("SHOOT").run(8).tap("SHOOT")],
    ["tap", (handheld) => handheld.click(160, 100).run(8).click(160, 100)],
  ])("takes a double %s at a verdict or a bill as one", (_, pressTwice) => {
    const handheld = pressTwice(winTurn(start("gallery")).run(100));
    expect([boothOf(handheld).ticket.levelIndex, boothOf(handheld).isPlaying]).toEqual([1, false]);
    const { isPlaying, turn } = boothOf(pressTwice(handheld.run(40)).run(60));
    expect([isPlaying, turn.shots]).toEqual([true, 0]);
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
      return Array.from({ length: 200 }, () => handheld.run(1) && hertz);
    });
    expect(new Set(calm).size).toBeGreaterThan(4);
    expect(shooting.slice(0, 7)).not.toEqual(calm.slice(0, 7));
    expect(shooting.slice(80)).toEqual(calm.slice(80));
  });

  it("is stored and ranked on the tick that ends a stage, and continues with the same chances and one entry", () => {
    const handheld = winTurn(start("gallery"));
    const { score } = handheld.gameAs(GalleryGame);
    const { stars } = boothOf(handheld).turn;
    const { ticket } = boothOf(continueRun(handheld));
    expect([ticket.levelIndex, table(handheld, "gallery"), bestStars(handheld)]).toEqual([1, [score], [stars]]);
    expect(boothOf(continueRun(handheld.run(600))).ticket).toEqual({ ...ticket, scoreBefore: score });
    const later = winTurn(handheld).gameAs(GalleryGame).score;
    expect([later > score, table(handheld, "gallery")]).toEqual([true, [later]]);
  });

  it("holds its verdict for a player who is still tapping", () => {
    const handheld = winTurn(start("gallery"));
    for (let taps = 0; taps < 60; taps++) handheld.tap("SHOOT").run(8);
    expect(boothOf(handheld).ticket.levelIndex).toBe(0);
  });

  it.each(["classic", "match", "practice"])("is left alone by a game of %s", (mode) => {
    const first = winTurn(start("gallery"));
    const { bytes } = savedGame(first);
    const other = start(mode, { store: first.store }).tap("SHOOT").run(100).pause();
    expect(savedGame(other).bytes).toEqual(bytes);
  });

  it("ends in a ceremony, and then the champion's result", () => {
    const handheld = startFrom([{ cleared: LEVELS.length - 1 }], { blind: false });
    const game = gameOf(handheld);
    game.screen.turn.progress = LEVELS.at(-1).goal.count - 1;
    winTurn(handheld);
    expect([savedGame(handheld), table(handheld, "gallery")]).toEqual([undefined, [game.score]]);
    handheld.run(490);
    expect(handheld.display.texts).toEqual(expect.arrayContaining(["Champion!", "and the cup is yours."]));
    handheld.tap("SHOOT");
    expect(game.outcome).toMatchObject({ won: true, rankedScore: game.score });
  });

  it("refuses a save that makes no sense", () => {
    const good = saveRun(new Rules(5, 1));
    const changed = (at, value) => good.map((byte, index) => (index === at ? value : byte));
    expect(saveRun(openRun(good, 1))).toEqual(good);
    // A newer format, a score below zero, hits without shots, stars without stages, nothing left to play, four tries.
    const bad = [changed(0, 3), changed(8, 255), changed(11, 1), changed(13, 1), changed(14, 16), changed(15, 4)];
    for (const bytes of [...bad, good.slice(0, -1), saveRun(new Rules(5, 2))]) {
      expect(() => openRun(bytes, 1)).toThrow(UnusableSave);
    }
  });
});

describe("practice", () => {
  it("offers only the stages reached, keeps the best stars, and ranks nothing", () => {
    const handheld = start("practice");
    const game = handheld.gameAs(PracticeGame);
    expect(handheld.tap("RIGHT").click(300, 200).gameAs(PracticeGame).screen.index).toBe(0);
    const { stars } = boothOf(winTurn(handheld.tap("SHOOT"))).turn;
    goOn(loseTurn(goOn(handheld).calmDown().tap("SHOOT")));
    expect([bestStars(handheld), table(handheld, "gallery"), game.isInMenu]).toEqual([[stars], [], true]);
    const indexAfter = (button) => handheld.tap(button).gameAs(PracticeGame).screen.index;
    expect([indexAfter("RIGHT"), indexAfter("RIGHT")]).toEqual([1, 0]);
    expect(boothOf(handheld.calmDown().click(120, 50)).ticket.levelIndex).toBe(1);
  });

  it("offers a stage with stars, even when the stars before it were erased", () => {
    const handheld = winTurn(startFrom([{ cleared: 4 }]));
    expect(bestStars(handheld).slice(0, 4)).toEqual([0, 0, 0, 0]);
    const practice = start("practice", { store: handheld.store }).calmDown();
    expect(boothOf(practice.click(40, 95)).ticket.levelIndex).toBe(4);
  });

  it("restarts on the same stage, and goes back to the choice from the pause menu", () => {
    const handheld = start("practice", { setUp: [6] }).calmDown();
    const before = boothOf(handheld);
    const after = boothOf(handheld.pause().tap("RIGHT", "SHOOT").calmDown());
    expect([after === before, after.ticket.levelIndex]).toEqual([false, 6]);
    expect(handheld.pause().tap("RIGHT", "RIGHT", "SHOOT").gameAs(PracticeGame).isInMenu).toBe(true);
  });
});
