import { SCREEN_WIDTH } from "engine/display";
import { Colour } from "engine/palette";
import { ART } from "games/city-defence/art";
import { BLOCK_WIDTH } from "games/city-defence/city";
import { CityDefenceGame, ENDING_TICKS } from "games/city-defence/game";
import { PIVOT_X, ROOFTOPS_Y, WALL_Y } from "games/city-defence/layout";
import { RELOAD_TICKS } from "games/city-defence/rules";
import { BOMB_HITS, BURST, CITY_HIT, NOT_READY, SHOT, SUPERBOMB } from "games/city-defence/sounds";
import { DOT_DISTANCES, SKYLINE_Y } from "games/city-defence/view";
import bots from "sim/headless/bots/city-defence";
import { Handheld } from "sim/headless/handheld";
import { handheldFor } from "sim/headless/play-replay";
import { walkReplay } from "sim/soft/replay";
import { missingFrom } from "tests/support/marks";
import { describe, expect, it, vi } from "vitest";
import movingThings from "./moving-things";

function start() {
  const handheld = new Handheld({ game: "city-defence" }).run(2);
  const game = handheld.gameAs(CityDefenceGame);
  return { handheld, game, rules: game.rules };
}

const keysOf = (handheld) => handheld.arcade.shell.keys.labels;
const pixelAt = (handheld, x, y) => handheld.display.pixels[y * SCREEN_WIDTH + x];

/** Some pixels of the screen, as text. */
function areaOf(handheld, left, top, width, height) {
  return Array.from({ length: width * height }, (_, at) =>
    pixelAt(handheld, left + (at % width), top + Math.floor(at / width)),
  ).join();
}

/** The mean column of the barrel's yellow muzzle, from the pivot. */
function muzzleOffset(handheld) {
  const columns = [];
  for (let y = 160; y < 180; y++) {
    for (let x = -22; x <= 22; x++) if (pixelAt(handheld, PIVOT_X + x, y) === Colour.yellow) columns.push(x);
  }
  return columns.reduce((sum, x) => sum + x) / columns.length;
}

/** How many of the path's dots are on the line of fire. */
function dotsShown(handheld, { cannon }) {
  return DOT_DISTANCES.filter((far) => pixelAt(handheld, cannon.xAt(far) - 1, cannon.yAt(far)) === Colour.lime).length;
}

describe("on the buttons", () => {
  it("LEFT and RIGHT turn the barrel and its path from the next frame, and cancel each other", () => {
    const { handheld, rules } = start();
    handheld.set("LEFT", true).run(1);
    expect([rules.cannon.degrees, dotsShown(handheld, rules)]).toEqual([-1, 5]);
    handheld.hold("LEFT", 22);
    expect(muzzleOffset(handheld)).toBeLessThan(-8);
    handheld.hold("RIGHT", 43);
    expect(muzzleOffset(handheld)).toBeGreaterThan(8);
    expect(dotsShown(handheld, rules)).toBe(5);
    const { degrees } = rules.cannon;
    handheld.set("LEFT", true).set("RIGHT", true).run(9);
    expect(rules.cannon.degrees).toBe(degrees);
  });

  it("SHOOT fires, and a second press bursts the shell where it is", () => {
    const { handheld, rules } = start();
    handheld.hold("SHOOT", 15);
    const { x, y, isFlying } = rules.shell;
    expect([isFlying, keysOf(handheld)[1]]).toEqual([true, "Burst"]);
    handheld.set("SHOOT", true).run(1);
    expect([rules.burst.x, rules.burst.y, keysOf(handheld)[1]]).toEqual([x, y, "Fire"]);
    expect(pixelAt(handheld, x + 5, y)).toBe(Colour.white);
  });

  it("a tap of GO spends a superbomb, and a hold only pauses", () => {
    const { handheld, rules } = start();
    handheld.pause();
    expect(handheld.screen).toBe("pause");
    handheld.tap("GO").run(30);
    expect([handheld.screen, rules.superbombs]).toEqual(["play", 3]);
    for (const label of ["Super", "Super", ""]) expect(keysOf(handheld.tap("GO").run(40))[3]).toBe(label);
    expect(rules.superbombs).toBe(0);
  });
});

describe("with a pointer", () => {
  it("the barrel follows it, and the path comes back with the buttons", () => {
    const { handheld, rules } = start();
    handheld.point("move", 60, 80).run(1);
    expect(muzzleOffset(handheld)).toBeLessThan(-8);
    expect([dotsShown(handheld, rules), rules.shell.isFlying]).toEqual([0, false]);
    expect(dotsShown(handheld.tap("RIGHT"), rules)).toBe(5);
  });

  it("a mouse that is nudged does not take the barrel from a held button", () => {
    const { handheld, rules } = start();
    handheld.set("RIGHT", true).run(3).point("move", 60, 80).run(1);
    expect(rules.cannon.degrees).toBe(4);
  });

  it("a click is marked, and bursts a shell there whatever SHOOT does", () => {
    const { handheld, rules } = start();
    handheld.click(240, 70);
    expect(pixelAt(handheld, 239, 70)).toBe(Colour.lime);
    // The barrel is still back from its recoil.
    expect(muzzleOffset(handheld)).toBeGreaterThan(6);
    expect(keysOf(handheld)[1]).toBe("Fire");
    handheld.tap("SHOOT").runUntil(() => rules.burst.ticksLeft > 0, 30);
    expect(rules.burst).toMatchObject({ x: 240, y: 70 });
  });

  it("a click on the wall does nothing", () => {
    const { handheld, rules } = start();
    handheld.click(20, WALL_Y);
    handheld
      .point("down", 30, WALL_Y)
      .run(2)
      .point("move", 32, WALL_Y + 1)
      .run(2)
      .point("up", 32, WALL_Y + 1)
      .run(2);
    expect([rules.isLoaded, rules.cannon.degrees]).toEqual([true, 0]);
  });

  it.each([
    ["over the wall", 20, WALL_Y + 4, -88],
    ["over the keys", 300, 230, 88],
    ["above the picture", 68, -50, -27],
    ["beside the picture", 500, 25, 45],
  ])("a mouse aims from %s", (_, x, y, degrees) => {
    const { handheld, rules } = start();
    handheld.point("move", x, y).run(1);
    expect([rules.cannon.degrees, rules.isLoaded]).toEqual([degrees, true]);
  });
});

describe("a game", () => {
  it("has a sound for each thing that happens", () => {
    const { handheld, rules } = start();
    const play = vi.spyOn(handheld.arcade.shell.sound, "play");
    const { bombs } = rules.raid;
    for (const index of [0, 13]) bombs[index].drop(PIVOT_X, 150, 0, 0);
    handheld.tap("SHOOT", "SHOOT", "SHOOT").run(RELOAD_TICKS);
    bombs[0].drop(20, ROOFTOPS_Y, 0, 0);
    handheld.run(1).tap("GO", "GO");
    const expected = [SHOT, BURST, BOMB_HITS[0], BOMB_HITS[1], NOT_READY, CITY_HIT, SUPERBOMB, NOT_READY];
    expect(play.mock.calls.flat()).toEqual(expected);
  });

  it("shows the score, the hits that the city can still take and the superbombs on the wall", () => {
    const { handheld, rules } = start();
    const count = (picture) => handheld.display.marks.filter((mark) => mark.picture === picture).length;
    const wall = () => [handheld.display.texts[0], count(ART.lifeTokens[0]), count(ART.superbombTokens[0])];
    expect(wall()).toEqual(["0", 5, 3]);
    rules.raid.bombs[0].drop(48, ROOFTOPS_Y, 0, 0);
    handheld.run(1).tap("GO").run(60);
    expect(wall()).toEqual(["10", 4, 2]);
  });

  it("shows a hit as a lasting ruin", () => {
    const { handheld, rules } = start();
    const blocks = () => [0, 1, 2].map((at) => areaOf(handheld, at * BLOCK_WIDTH, SKYLINE_Y, BLOCK_WIDTH, 38));
    const before = blocks();
    rules.raid.bombs[0].drop(48, ROOFTOPS_Y, 0, 0);
    handheld.run(90);
    expect(blocks().map((block, at) => block === before[at])).toEqual([true, false, true]);
  });

  it("keeps the fire in a ruin flickering", () => {
    const { handheld, rules } = start();
    rules.raid.bombs[0].drop(16, ROOFTOPS_Y, 0, 0);
    handheld.run(30);
    const [first, second, third] = [0, 1, 2].map(() => areaOf(handheld.run(10), 0, SKYLINE_Y, BLOCK_WIDTH, 38));
    expect([first === second, first === third]).toEqual([false, true]);
  });

  it("stores the score on the tick that the city falls", () => {
    const { handheld, rules } = start();
    handheld.runUntil(() => rules.city.hasFallen).cutPower();
    expect(rules.score).toBeGreaterThan(0);
    expect(handheld.arcade.shell.scores.best["city-defence"]).toBe(rules.score);
  });

  it("ends after the fifth hit, deaf to the buttons, with its own picture and a ranked score", () => {
    const { handheld, game, rules } = start();
    handheld.runUntil(() => rules.city.hasFallen);
    const { score, ticks } = rules;
    expect([rules.city.hits, score]).toEqual([5, 10 * Math.floor(ticks / 60)]);
    handheld.tap("GO", "LEFT", "SHOOT").run(ENDING_TICKS - 7);
    expect([handheld.screen, rules.superbombs, rules.cannon.degrees]).toEqual(["play", 3, 0]);
    expect(keysOf(handheld)).toEqual(["", "", "", ""]);
    handheld.run(2);
    expect(handheld.screen).toBe("initials");
    expect(game.outcome).toMatchObject({ won: false, picture: ART.fallenPicture, rankedScore: score });
  });
});

describe.each(bots.demos.map((demo) => [demo.name, demo]))("the demo %s", (_, demo) => {
  it("times the game's fullest sky and its end, and every bomb is shown in its place on every frame", () => {
    const replay = demo.play().recording();
    const from = demo.measureFrom;
    const handheld = handheldFor(replay);
    const game = handheld.gameAs(CityDefenceGame);
    const counts = [];
    const missing = [];
    walkReplay(
      replay,
      (event) => handheld.apply(event),
      (tick) => {
        handheld.frame();
        const { bombs } = game.rules.raid;
        counts.push(bombs.filter((bomb) => bomb.isFalling).length);
        if (tick >= from && handheld.screen === "play") missing.push(...missingFrom(handheld, movingThings(game)));
      },
    );
    expect(game.outcome).toBeDefined();
    expect(Math.max(...counts.slice(from))).toBe(Math.max(...counts));
    expect(missing).toEqual([]);
  });
});
