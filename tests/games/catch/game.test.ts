import { keyMapOf } from "arcade/key-map";
import { SCREEN_WIDTH } from "engine/display";
import { Colour } from "engine/palette";
import { ART } from "games/catch/art";
import { DASH_PIXELS, NARROW_HALF_WIDTH, WALK_PIXELS, WIDE_HALF_WIDTH } from "games/catch/basket";
import { LONE_DASH_DELAY_TICKS } from "games/catch/controls";
import { catchDefinition } from "games/catch/definition";
import { CatchGame, LINGER_TICKS } from "games/catch/game";
import { JOKES, PARTS, PLANKS } from "games/catch/jokes";
import { BUTTON_Y, EXIT_X, FIELD_HEIGHT, PICTURE_WIDTH, PICTURE_X, START_X } from "games/catch/layout";
import * as sounds from "games/catch/sounds";
import { SIGN_BOARD } from "games/catch/view";
import { letPlay } from "sim/headless/bots/bot";
import { Handheld } from "sim/headless/handheld";
import { describe, expect, it, vi } from "vitest";

/** A new game, waiting for Start. */
function open(options = {}) {
  const handheld = new Handheld({ game: "catch", ...options }).run(1);
  const game = handheld.gameAs(CatchGame);
  const { rules } = game;
  const { shell } = handheld.arcade;

  /** Plays until something holds, with every item some pixels from the middle of the basket. */
  const playUntil = (isDone, offset = 0) => {
    const act = () => {
      for (const item of rules.items) item.x = rules.basket.x + offset;
      // An arcade that hears nothing for a minute pauses.
      handheld.point("move", rules.basket.x, 0);
    };
    letPlay(handheld, { act }, 10_000, isDone);
    expect(isDone()).toBe(true);
  };
  const catchUntil = (score) => playUntil(() => game.score >= score);
  const missUntil = (lives) => playUntil(() => rules.lives === lives, 80);
  const win = () => {
    handheld.tap("GO");
    catchUntil(15_000);
    handheld.run(LINGER_TICKS).calmDown();
  };
  return { handheld, game, rules, basket: rules.basket, shell, playUntil, catchUntil, missUntil, win };
}

/** How far the basket goes while something is done. */
function travel(basket, act) {
  const from = basket.x;
  act();
  return basket.x - from;
}

/** The marks on the screen, even of a handheld that draws nothing by itself. */
function marksOn(handheld) {
  handheld.arcade.draw();
  return handheld.display.marks;
}

const textsOn = (handheld) => marksOn(handheld).flatMap(({ text }) => text ?? []);

/** The table's scores and the record, as the store has them. */
function storedOn(handheld) {
  const card = handheld.arcade.shell.scores.load(catchDefinition);
  return { scores: card.entries(catchDefinition.modes[0]).map(({ score }) => score), record: card.record };
}

describe("steering", () => {
  it("walks on LEFT and RIGHT, and dashes while SHOOT is held too", () => {
    const { handheld, basket } = open();
    expect(travel(basket, () => handheld.hold("LEFT", 5))).toBe(-5 * WALK_PIXELS);
    expect(travel(basket, () => handheld.hold("RIGHT", 4))).toBe(4 * WALK_PIXELS);
    expect(travel(basket, () => handheld.set("SHOOT", true).hold("LEFT", 5))).toBe(-5 * DASH_PIXELS);
    expect(travel(basket, () => handheld.run(30))).toBe(0);
  });

  it("dashes the last way on SHOOT alone, after a moment", () => {
    const { handheld, basket } = open();
    handheld.tap("LEFT");
    expect(travel(basket, () => handheld.set("SHOOT", true).run(LONE_DASH_DELAY_TICKS))).toBe(0);
    expect(travel(basket, () => handheld.run(3))).toBe(-3 * DASH_PIXELS);
  });

  it("obeys the later of two directions", () => {
    const { handheld, basket } = open();
    handheld.set("LEFT", true).run(2);
    expect(travel(basket, () => handheld.set("RIGHT", true).run(2))).toBe(2 * WALK_PIXELS);
    expect(travel(basket, () => handheld.set("RIGHT", false).run(2))).toBe(-2 * WALK_PIXELS);
  });

  it("follows a mouse or a finger, until a button takes over", () => {
    const { handheld, basket } = open();
    handheld.point("move", 40, 10).run(10);
    expect(basket.x).toBe(40);
    handheld.click(170, 150).run(10);
    expect(basket.x).toBe(170);
    handheld.tap("LEFT").run(10);
    expect(basket.x).toBe(170 - WALK_PIXELS);
  });

  it.each([
    ["over the key bar", 60, 230, 60],
    ["over the key bar, under Exit", 300, 230, 232 - NARROW_HALF_WIDTH],
    ["above the picture", 170, -40, 170],
    ["left of the picture", -90, 100, NARROW_HALF_WIDTH],
    ["right of the picture, level with Exit", 400, BUTTON_Y, 232 - NARROW_HALF_WIDTH],
  ])("follows a mouse %s", (_, x, y, basketX) => {
    const { handheld, basket } = open({ blind: true });
    handheld.point("move", x, y).run(12);
    expect(basket.x).toBe(basketX);
  });

  it("shows a press in the next frame", () => {
    const { handheld } = open();
    const field = () => handheld.display.marks.filter(({ y }) => y < FIELD_HEIGHT);
    const before = field();
    handheld.set("LEFT", true).frame();
    expect(field()).not.toEqual(before);
  });
});

describe("Start and Exit", () => {
  it("drops nothing until GO is let go", () => {
    const { handheld, rules } = open();
    handheld.run(200).set("GO", true).run(5);
    expect(rules.items.some((item) => item.isFalling)).toBe(false);
    handheld.set("GO", false).run(2);
    expect(rules.items.some((item) => item.isFalling)).toBe(true);
  });

  it("offers GO to both of a keyboard's start keys, but only while it waits", () => {
    const { handheld } = open();
    const keys = () => [keyMapOf(handheld.arcade).Space, keyMapOf(handheld.arcade).Enter];
    expect(keys()).toEqual([expect.stringMatching(/GO$/), expect.stringMatching(/GO$/)]);
    handheld.tap("GO");
    expect(keys()).toEqual(["SHOOT", "GO"]);
  });

  it("does not start on a hold of GO that pauses", () => {
    const { handheld, rules } = open();
    handheld.pause().tap("GO").run(5);
    expect([handheld.screen, rules.phase]).toEqual(["play", "ready"]);
  });

  it("starts on a touch of Start, which does not steer, and works only once", () => {
    const { handheld, rules, basket } = open();
    expect(travel(basket, () => handheld.click(START_X, BUTTON_Y).run(5))).toBe(0);
    expect(rules.phase).toBe("playing");
    handheld.click(START_X, BUTTON_Y).tap("GO").run(5);
    expect(rules.items.filter((item) => item.isFalling).length).toBe(1);
  });

  it("ignores a drag that only starts or only ends on Exit", () => {
    const { handheld } = open();
    handheld.point("down", 100, BUTTON_Y).run(1).point("up", EXIT_X, BUTTON_Y).run(1);
    handheld.point("down", EXIT_X, BUTTON_Y).run(1).point("up", 100, BUTTON_Y).run(1);
    expect(handheld.screen).toBe("play");
  });

  describe.each([
    ["a touch", (handheld) => handheld.click(EXIT_X, BUTTON_Y)],
    ["the pause menu", (handheld) => handheld.pause().tap("RIGHT", "RIGHT", "SHOOT")],
  ])("Exit by %s", (_, exit) => {
    it("goes to the front page when there is no score", () => {
      expect(exit(open().handheld).run(1).screen).toBe("front-page");
    });

    it("keeps a score and a record", () => {
      const { handheld, catchUntil } = open({ blind: true });
      handheld.tap("GO");
      catchUntil(600);
      expect(exit(handheld).run(1).screen).toBe("initials");
      expect(storedOn(handheld)).toEqual({ scores: [600], record: 3 });
    });
  });
});

describe("the end", () => {
  it("comes a moment after the last life, and says how much of the picture was seen", () => {
    const { handheld, game, catchUntil, missUntil } = open({ blind: true });
    handheld.tap("GO");
    catchUntil(4200);
    missUntil(0);
    handheld.tap("GO", "SHOOT");
    expect(handheld.screen).toBe("play");
    handheld.run(LINGER_TICKS);
    expect(game.outcome).toMatchObject({ won: false, rankedScore: 4200, picture: ART.lostPicture });
    expect(game.outcome.details).toContain("Picture: 2 of 8 parts");
  });

  it("does not let a dash that is held through the win skip the punch line", () => {
    const { handheld, game, catchUntil } = open({ blind: true });
    handheld.tap("GO");
    catchUntil(15_000);
    handheld
      .tap("SHOOT", "GO")
      .set("SHOOT", true)
      .run(3 * LINGER_TICKS);
    expect(handheld.screen).toBe("play");
    expect(textsOn(handheld)).toContain("You win!");
    handheld.set("SHOOT", false).run(1).tap("SHOOT");
    expect(game.outcome).toMatchObject({ won: true, rankedScore: 15_000 });
  });

  describe.each([
    ["SHOOT", (handheld) => handheld.tap("SHOOT")],
    ["GO", (handheld) => handheld.tap("GO")],
    ["Exit", (handheld) => handheld.click(EXIT_X, BUTTON_Y)],
  ])("keeps the winner's sign up while %s is tapped", (_, tap) => {
    it.each([3, 10])("%i times a second, and then takes an answer", (rate) => {
      const { handheld, game, catchUntil } = open({ blind: true });
      handheld.tap("GO");
      catchUntil(15_000);
      for (let taps = 0; taps < 5 * rate; taps++) tap(handheld).run(60 / rate - 2);
      expect([handheld.screen, game.isWaiting]).toEqual(["play", true]);
      tap(handheld.calmDown());
      expect(game.outcome !== undefined || game.rules.phase === "playing").toBe(true);
    });
  });

  it("stores a win on the tick that decides it", () => {
    const { handheld, catchUntil } = open({ blind: true });
    handheld.tap("GO");
    catchUntil(15_000);
    expect(storedOn(handheld.cutPower())).toEqual({ scores: [15_000], record: 75 });
  });

  it("stores a loss on the tick of the last miss", () => {
    const { handheld, catchUntil, missUntil } = open({ blind: true });
    handheld.tap("GO");
    catchUntil(600);
    missUntil(0);
    expect(storedOn(handheld.cutPower())).toEqual({ scores: [600], record: 3 });
  });

  it.each([
    ["losing", ({ missUntil }) => missUntil(0)],
    ["Exit", ({ handheld }) => handheld.click(EXIT_X, BUTTON_Y).run(2)],
    ["Quit", ({ handheld }) => handheld.arcade.session.quit()],
  ])("improves the win's one entry when the winner goes on, and leaves by %s", (_, leave) => {
    const play = open({ blind: true });
    play.win();
    play.handheld.tap("GO");
    play.catchUntil(15_400);
    leave(play);
    expect(storedOn(play.handheld.cutPower())).toEqual({ scores: [15_400], record: 77 });
  });

  it("lets a winner go on for the record, which the next game shows", () => {
    const { handheld, game, win, catchUntil, missUntil } = open({ blind: true });
    win();
    handheld.tap("GO");
    catchUntil(16_000);
    missUntil(0);
    handheld.run(LINGER_TICKS);
    expect(game.outcome).toMatchObject({ won: true, rankedScore: 16_000 });
    expect(storedOn(handheld).record).toBe(80);

    const next = open({ blind: true, store: handheld.store });
    const texts = () => textsOn(next.handheld);
    next.win();
    expect(texts()).toContain("Go on, and beat 80 caught?");
    next.handheld.tap("GO");
    next.catchUntil(16_000);
    expect(texts()).toContain("Record 80");
    next.catchUntil(16_200);
    expect(texts()).toContain("New record!");
  });
});

describe("the mystery picture", () => {
  const seedOf = (joke) => [1, 2, 3, 4, 5, 6, 7, 8].find((seed) => open({ seed }).game.joke === joke);

  it("is one of at least three jokes, and each comes up", () => {
    expect(JOKES.length).toBeGreaterThanOrEqual(3);
    expect(JOKES.map(seedOf)).not.toContain(undefined);
  });

  it.each(JOKES)("loses a part at each level, and keeps the punch line for the win: $title", (joke) => {
    const { handheld, playUntil, catchUntil } = open({ seed: seedOf(joke) });
    const prices = ["2000", "4000", "6000", "8000", "10000", "12000", "14000", "15000"];
    const covers = () => prices.filter((price) => textsOn(handheld).includes(price));
    const pixelsAt = (top, height) =>
      Array.from({ length: height }, (_, row) => (top + row) * SCREEN_WIDTH + PICTURE_X).flatMap((start) => [
        ...handheld.display.pixels.subarray(start, start + PICTURE_WIDTH),
      ]);
    const punchLine = () => pixelsAt(joke.isUpward ? 4 : 4 + PLANKS * 17, 77).join();
    const curtain = punchLine();
    handheld.tap("GO");
    for (let part = 0; part < PARTS; part++) {
      catchUntil(prices[part] - 200);
      expect(covers()).toEqual(prices.slice(part));
      expect(textsOn(handheld)).toContain(`Level ${part + 1}`);
      expect(punchLine() === curtain).toBe(true);
      catchUntil(+prices[part]);
      const slidTick = handheld.tick + 20;
      playUntil(() => handheld.tick === slidTick);
      expect(covers()).toEqual(prices.slice(part + 1));
    }
    const shown = marksOn(handheld).map(({ text, picture }) => text ?? picture);
    expect(shown).toEqual(expect.arrayContaining([joke.art.punchLine, ...joke.lastWords]));
    expect(pixelsAt(joke.isUpward ? 4 : 199, 1)[0]).toBe(Colour.cream);
  });

  it.each(JOKES)("has words that fit the frame and keep off the art: $title", (joke) => {
    const { stage } = open().shell;
    for (const text of [joke.title, ...joke.lastWords])
      expect(stage.measure(text), text).toBeLessThanOrEqual(PICTURE_WIDTH - 2);
    for (const text of joke.remarks)
      expect(stage.measure(text), text).toBeLessThanOrEqual(PICTURE_WIDTH - joke.art.middle.width);
  });
});

describe("the screen", () => {
  it("has the score at the top left and the lives at the bottom, and leaves the picture alone", () => {
    const { handheld, catchUntil, missUntil } = open();
    const hearts = () => marksOn(handheld).filter(({ picture }) => picture === ART.life);
    const picture = () =>
      handheld.display.pixels.filter((_, at) => at % SCREEN_WIDTH >= PICTURE_X && at < FIELD_HEIGHT * SCREEN_WIDTH);
    const before = picture();
    expect(hearts()[0].y).toBeGreaterThanOrEqual(FIELD_HEIGHT);
    expect(hearts()).toHaveLength(3);
    handheld.tap("GO");
    catchUntil(400);
    missUntil(2);
    expect(marksOn(handheld).find(({ text }) => text === "Score 400")).toMatchObject({ x: 4, y: 1 });
    expect(textsOn(handheld)).toContain("Caught 2");
    expect(hearts()).toHaveLength(2);
    expect(picture()).toEqual(before);
  });

  it("turns an item through all its pictures, from upright to upside down, as it falls", () => {
    const { handheld, rules } = open();
    const [item] = rules.items;
    const turns = new Set();
    handheld.tap("GO").run(2);
    while (item.isFalling && !item.isPastRim) {
      const shown = marksOn(handheld).find(({ picture }) => ART.items[item.look].includes(picture));
      turns.add(ART.items[item.look].indexOf(shown.picture));
      handheld.frame();
    }
    expect([...turns]).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  it("draws the basket as wide as the rules have it", () => {
    const { narrow, wide, fading } = ART.basket;
    const halves = [narrow, wide, fading].map((picture) => picture.width / 2);
    expect(halves).toEqual([NARROW_HALF_WIDTH, WIDE_HALF_WIDTH, WIDE_HALF_WIDTH]);
  });

  it("fits its notices on the sign", () => {
    const { handheld, shell, win } = open({ blind: true });
    const notices = () => marksOn(handheld).filter(({ text, x }) => x < PICTURE_X && /^[A-Z].* .*[.?]$/.test(text));
    const lines = notices();
    win();
    lines.push(...notices());
    expect(lines).toHaveLength(4);
    for (const { text } of lines) expect(shell.stage.measure(text), text).toBeLessThanOrEqual(SIGN_BOARD.width - 8);
  });
});

describe("sound", () => {
  it("has music during play, and answers each catch, level and miss", () => {
    const { handheld, shell, catchUntil, missUntil } = open({ blind: true });
    const play = vi.spyOn(shell.sound, "play");
    const setMusic = vi.spyOn(shell.sound, "setMusic");
    const heard = () => play.mock.calls.map(([tune]) => tune);
    handheld.tap("GO");
    expect(setMusic).toHaveBeenLastCalledWith(sounds.MUSIC);
    missUntil(1);
    expect(heard()).toEqual([sounds.START, sounds.MISS, sounds.MISS]);
    play.mockClear();
    catchUntil(2000);
    expect(heard().filter((tune) => sounds.CATCHES.includes(tune))).toEqual(sounds.CATCHES);
    expect(heard().at(-1)).toBe(sounds.LEVEL_UP);
    missUntil(0);
    expect(heard().at(-1)).toBe(sounds.LAST_MISS);
    expect(setMusic).toHaveBeenLastCalledWith(undefined);
  });

  it("plays a fanfare at the win", () => {
    const { shell, win } = open({ blind: true });
    const play = vi.spyOn(shell.sound, "play");
    win();
    expect(play).toHaveBeenLastCalledWith(sounds.WIN);
  });
});
