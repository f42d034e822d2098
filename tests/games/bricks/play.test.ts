import { LIT_DYNAMITE } from "games/bricks/brick";
import { BricksGame } from "games/bricks/game";
import { PLANS } from "games/bricks/plans";
import { letPlay } from "sim/headless/bots/bot";
import { Catcher, CHAIN_BLASTS, CHANGE_OF_WALL, FASTEST_BALL, practise } from "sim/headless/bots/bricks";
import { Handheld } from "sim/headless/handheld";
import { handheldFor } from "sim/headless/play-replay";
import { walkReplay } from "sim/soft/replay";
import { describe, expect, it } from "vitest";
import { cornerOf, isThorough, TOP_SPEED } from "./helpers";

function start(options = {}) {
  const handheld = new Handheld({ game: "bricks", ...options }).run(1);
  const game = handheld.gameAs(BricksGame);
  return { handheld, game, job: game.job, paddle: game.job.court.paddle };
}

/** On how many seeds the bot clears a wall, with three balls. */
function clearances(level, seeds) {
  let cleared = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const handheld = practise(level, seed, true);
    const { job } = handheld.gameAs(BricksGame);
    letPlay(handheld, new Catcher(handheld, seed), 60_000, () => job.phase === "cleared");
    if (job.phase === "cleared") cleared++;
  }
  return cleared;
}

/** What something reads after each timed frame of a demo. */
function watch(demo, read) {
  const replay = demo.play().recording();
  const handheld = handheldFor(replay);
  const readings = [];
  walkReplay(
    replay,
    (event) => handheld.apply(event),
    (tick) => {
      handheld.frame();
      if (tick >= (demo.measureFrom ?? 0)) readings.push(read(handheld.gameAs(BricksGame).job));
    },
  );
  return readings;
}

describe("the controls", () => {
  it("move the paddle in the frame of the press, and the later of two buttons wins", () => {
    const { handheld, paddle } = start();
    const middle = paddle.x;
    expect(handheld.run(20).set("LEFT", true).frame().rectangles.length).toBeGreaterThan(1);
    const left = paddle.x;
    expect(left).toBeLessThan(middle);
    handheld.set("RIGHT", true).run(1);
    expect(paddle.x).toBeGreaterThan(left);
  });

  it("serve on SHOOT, and say so only while a ball waits", () => {
    const { handheld, job } = start();
    const keys = handheld.arcade.shell.keys;
    expect(keys.labels).toEqual(["Left", "Serve", "Right", ""]);
    handheld.tap("SHOOT");
    expect([job.phase, keys.labels[1]]).toEqual(["playing", ""]);
  });

  it("follow the pointer until a button takes over, and serve on a click", () => {
    const { handheld, job, paddle } = start();
    handheld.point("move", 40, 100).run(10);
    expect([paddle.x, job.phase]).toEqual([40, "serving"]);
    handheld.tap("RIGHT").run(10);
    expect(paddle.x).toBe(42);
    handheld.click(40, 100).run(2);
    expect([paddle.x, job.phase]).toEqual([40, "playing"]);
  });

  it("skip a wall on a tap of GO in Practice alone, and never on a pause", () => {
    const practice = start({ mode: "practice" });
    practice.handheld.tap("GO").pause().tap("GO").run(5);
    expect([practice.handheld.screen, practice.job.level]).toEqual(["play", 1]);
    const ranked = start();
    ranked.handheld.tap("GO");
    expect(ranked.job.level).toBe(0);
  });
});

describe("the end", () => {
  it.each([
    ["ten-walls", "initials"],
    ["classic", "initials"],
    ["practice", "game-over"],
  ])("of a lost game of %s leads to %s", (mode, screen) => {
    const { handheld, game } = start({ mode, blind: true });
    while (handheld.screen === "play") handheld.tap("SHOOT");
    expect([handheld.screen, game.outcome.won]).toEqual([screen, false]);
  });

  it("is a win for a pointer that never misses through all ten walls", () => {
    const { handheld, game, job } = start({ blind: true });
    const act = () => {
      handheld.set("SHOOT", job.phase === "serving");
      handheld.point("move", cornerOf(job.court).x + ((handheld.tick >> 6) % 11) - 2, 150);
    };
    letPlay(handheld, { act }, 300_000);
    expect(game.outcome).toMatchObject({ won: true, rankedScore: game.score });
    expect(job.level).toBe(PLANS.length - 1);
  });
});

describe("a bot on the buttons, 250 ms late", () => {
  it("clears the first wall on at least 95 of 100 seeds", () => {
    expect(clearances(0, 100)).toBeGreaterThanOrEqual(95);
  });

  it("does worse on later walls", ({ annotate }) => {
    const seeds = isThorough ? 100 : 12;
    const cleared = PLANS.map((_, level) => clearances(level, seeds));
    annotate(`walls cleared in ${seeds} seeds: ${cleared.join(", ")}`);
    const sum = (from, to) => cleared.slice(from, to).reduce((a, b) => a + b);
    expect(sum(3, 6)).toBeLessThan(sum(0, 3));
    expect(sum(7, 10)).toBeLessThan(sum(3, 6) / 2);
  });
});

describe("the benchmark's demos", () => {
  it("time nothing but the fastest ball in one", () => {
    const speeds = watch(FASTEST_BALL, (job) => (job.phase === "playing" ? job.court.ball.speed : 0));
    expect(speeds.length).toBeGreaterThan(1000);
    expect(new Set(speeds)).toEqual(new Set([TOP_SPEED]));
  });

  it("time a chain of dynamite, and a change of wall", () => {
    expect(watch(CHAIN_BLASTS, (job) => job.court.wall.cells.includes(LIT_DYNAMITE))).toContain(true);
    expect(new Set(watch(CHANGE_OF_WALL, (job) => job.level))).toEqual(new Set([1, 2]));
  });
});
