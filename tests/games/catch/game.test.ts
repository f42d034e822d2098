import { SCREEN_WIDTH } from "engine/display";
import { ART } from "games/catch/art";
import { DASH_PIXELS, NARROW_HALF_WIDTH, WALK_PIXELS, WIDE_HALF_WIDTH } from "games/catch/basket";
import { EXIT_X, START_X } from "games/catch/bottom-bar";
import { catchDefinition } from "games/catch/definition";
import { FIELD_HEIGHT } from "games/catch/field";
import { CatchGame, LINGER_TICKS } from "games/catch/game";
import { JOKES } from "games/catch/jokes";
import { PARTS, PICTURE_WIDTH, PICTURE_X, PLANKS } from "games/catch/mystery-picture";
import { BUTTON_Y } from "games/catch/screen-button";
import { SIGN_WIDTH } from "games/catch/sign";
import * as sounds from "games/catch/sounds";
import { LONE_DASH_DELAY_TICKS } from "games/catch/steering";
import { letPlay } from "sim/headless/bots/bot";
import { Handheld } from "sim/headless/handheld";
import { describe, expect, it, vi } from "vitest";

/** A new game, waiting for Start. */
function open(options = {}) {
  const handheld = new Handheld({ game: "catch", ...options }).run(1);
  const game = handheld.gameAs(CatchGame);
  const { downpour } = game;
  const { shell } = handheld.arcade;

  /** Plays until something holds, with every item some pixels from the middle of the basket. */
  const playUntil = (isDone, offset = 0) => {
    const act = () => {
      for (const item of downpour.items) item.x = downpour.basket.x + offset;
      // An arcade that hears nothing for a minute pauses.
      handheld.point("move", downpour.basket.x, 0);
    };
    letPlay(handheld, { act }, 10_000, isDone);
    expect(isDone()).toBe(true);
  };
  const catchUntil = (score) => playUntil(() => game.score >= score);
  const missUntil = (lives) => playUntil(() => downpour.lives === lives, 80);
  const win = () => {
    handheld.tap("GO");
    catchUntil(15_000);
    handheld.run(LINGER_TICKS);
  };
  const card = () => shell.scores.load(catchDefinition);
  return { handheld, game, downpour, basket: downpour.basket, shell, playUntil, catchUntil, missUntil, win, card };
}

/** How far the basket goes while something is done. */
function travel(basket, act) {
  const from = basket.x;
  act();
  return basket.x - from;
}

/** The actors on the game's stage that show. */
function actorsOf(shell) {
  return shell.gameStage.painter.topLayer().actors.filter((actor) => actor.visible);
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

  it("shows a press in the next frame", () => {
    const { handheld } = open();
    const { rectangles } = handheld.set("LEFT", true).frame();
    expect(rectangles.some((area) => area.y < FIELD_HEIGHT)).toBe(true);
  });
});

describe("Start and Exit", () => {
  it("drops nothing until GO is let go", () => {
    const { handheld, downpour } = open();
    handheld.run(200).set("GO", true).run(5);
    expect(downpour.items.some((item) => item.isFalling)).toBe(false);
    handheld.set("GO", false).run(2);
    expect(downpour.items.some((item) => item.isFalling)).toBe(true);
  });

  it("does not start on a hold of GO that pauses", () => {
    const { handheld, downpour } = open();
    handheld.pause().tap("GO").run(5);
    expect([handheld.screen, downpour.phase]).toEqual(["play", "ready"]);
  });

  it("starts on a touch of Start, which does not steer, and works only once", () => {
    const { handheld, downpour, basket } = open();
    expect(travel(basket, () => handheld.click(START_X, BUTTON_Y).run(5))).toBe(0);
    expect(downpour.phase).toBe("playing");
    handheld.click(START_X, BUTTON_Y).tap("GO").run(5);
    expect(downpour.items.filter((item) => item.isFalling).length).toBe(1);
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
      const { handheld, catchUntil, card } = open({ blind: true });
      handheld.tap("GO");
      catchUntil(600);
      expect(exit(handheld).run(1).screen).toBe("initials");
      expect([card().scoreAt(catchDefinition.modes[0], 0), card().record]).toEqual([600, 3]);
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
    expect([handheld.screen, game.sign.headline, game.sign.visible]).toEqual(["play", "You win!", true]);
    handheld.set("SHOOT", false).run(1).tap("SHOOT");
    expect(game.outcome).toMatchObject({ won: true, rankedScore: 15_000 });
  });

  it("lets a winner go on for the record, which the next game shows", () => {
    const { handheld, game, win, catchUntil, missUntil, card } = open({ blind: true });
    win();
    handheld.tap("GO");
    catchUntil(16_000);
    missUntil(0);
    handheld.run(LINGER_TICKS);
    expect(game.outcome).toMatchObject({ won: true, rankedScore: 16_000 });
    expect(card().record).toBe(80);

    const next = open({ blind: true, store: handheld.store });
    const texts = () => actorsOf(next.shell).map((actor) => actor.text);
    next.win();
    expect(next.game.sign.lines[0]).toBe("Go on, and beat 80 caught?");
    next.handheld.tap("GO");
    next.catchUntil(16_000);
    expect(texts()).toContain("Record 80");
    next.catchUntil(16_200);
    expect(texts()).toContain("New record!");
  });
});

describe("the mystery picture", () => {
  const seedOf = (joke) => [1, 2, 3, 4, 5, 6, 7, 8].find((seed) => open({ seed }).game.picture.joke === joke);

  it("is one of at least three jokes, and each comes up", () => {
    expect(JOKES.length).toBeGreaterThanOrEqual(3);
    expect(JOKES.map(seedOf)).not.toContain(undefined);
  });

  it.each(JOKES)("loses a part at each level, and keeps the punch line for the win: $title", (joke) => {
    const { handheld, game, playUntil, catchUntil } = open({ seed: seedOf(joke) });
    const drawText = vi.spyOn(handheld.display, "drawText");
    const hasDrawn = (text) => drawText.mock.calls.some(([drawn]) => drawn === text);
    const punchLine = [joke.art.punchLine.pieces, ...joke.lastWords];
    handheld.tap("GO");
    for (let part = 1; part <= PARTS; part++) {
      const price = part <= PLANKS ? part * 2000 : 15_000;
      catchUntil(price - 200);
      expect(game.picture).toMatchObject({ uncovered: part - 1, isSliding: false });
      expect(punchLine.filter(hasDrawn)).toEqual([]);
      drawText.mockClear();
      catchUntil(price);
      playUntil(() => {
        if (handheld.tick % 5 === 0) handheld.checkFresh();
        return !game.picture.isSliding;
      });
      expect(game.picture.uncovered).toBe(part);
    }
    expect(punchLine.filter(hasDrawn)).toEqual(punchLine);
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
    const { handheld, shell, catchUntil, missUntil } = open();
    const hearts = () => actorsOf(shell).find((actor) => actor.picture === ART.life);
    const picture = () =>
      handheld.display.pixels.filter((_, at) => at % SCREEN_WIDTH >= PICTURE_X && at < FIELD_HEIGHT * SCREEN_WIDTH);
    const before = picture();
    expect(hearts().y).toBeGreaterThanOrEqual(FIELD_HEIGHT);
    expect(hearts().width).toBe(3 * ART.life.width);
    handheld.tap("GO");
    catchUntil(400);
    missUntil(2);
    expect(actorsOf(shell).find((actor) => actor.text === "Score 400")).toMatchObject({ x: 4, y: 1 });
    expect(hearts().width).toBe(2 * ART.life.width);
    expect(picture()).toEqual(before);
  });

  it("turns an item through all its pictures, from upright to upside down, as it falls", () => {
    const { handheld, downpour, shell } = open();
    const [item] = downpour.items;
    const turns = new Set();
    handheld.tap("GO").run(2);
    while (item.isFalling && !item.isPastRim) {
      const shown = actorsOf(shell).find((actor) => ART.items[item.look].includes(actor.picture));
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
    const { game, shell, win } = open({ blind: true });
    const lines = [...game.sign.lines];
    win();
    for (const text of [...lines, ...game.sign.lines])
      expect(shell.stage.measure(text), text).toBeLessThanOrEqual(SIGN_WIDTH - 8);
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
