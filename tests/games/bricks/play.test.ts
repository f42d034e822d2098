import { tune } from "engine/sound";
import { ART } from "games/bricks/art";
import { LIT_DYNAMITE, RUBY, SANDSTONE } from "games/bricks/brick";
import { bricksDefinition } from "games/bricks/definition";
import { BricksGame } from "games/bricks/game";
import { COLUMNS } from "games/bricks/layout";
import { PLANS } from "games/bricks/plans";
import { CLEARED_TICKS, DROPPED_TICKS } from "games/bricks/rules";
import { letPlay } from "sim/headless/bots/bot";
import { CHAIN_BLASTS, CHANGE_OF_WALL, FASTEST_BALL } from "sim/headless/bots/bricks";
import { Handheld } from "sim/headless/handheld";
import { handheldFor } from "sim/headless/play-replay";
import { walkReplay } from "sim/soft/replay";
import { missingFrom } from "tests/support/marks";
import { describe, expect, it, vi } from "vitest";
import { cornerOf, hitFromBelow, launch, TOP_SPEED } from "./helpers";
import movingThings from "./moving-things";

function start(options = {}) {
  const handheld = new Handheld({ game: "bricks", ...options }).run(1);
  const game = handheld.gameAs(BricksGame);
  return { handheld, game, rules: game.rules, paddle: game.rules.court.paddle };
}

/** Lets a pointer that never misses play until something holds. */
function playPerfectly({ handheld, rules }, isDone) {
  const act = () => {
    handheld.set("SHOOT", rules.phase === "serving");
    handheld.point("move", cornerOf(rules.court).x + ((handheld.tick >> 6) % 11) - 2, 150);
  };
  letPlay(handheld, { act }, 300_000, isDone);
}

/** Serves, and then lets the ball fall in the far corner. */
function dropBall({ handheld, rules }) {
  handheld.runUntil(() => rules.phase === "serving").tap("SHOOT");
  launch(rules.court, rules.court.paddle.x > 120 ? 12 : 220, 200, 0, 1, 1);
  handheld.runUntil(() => rules.phase === "dropped");
}

/** The scores in Classic's table after a power cut. */
function classicScoresAfterCut(handheld) {
  const card = handheld.cutPower().arcade.shell.scores.load(bricksDefinition);
  return card.entries(bricksDefinition.modes[1]).map(({ score }) => score);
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
      if (tick >= (demo.measureFrom ?? 0)) readings.push(read(handheld.gameAs(BricksGame).rules));
    },
  );
  return readings;
}

describe("the controls", () => {
  it("move the paddle in the frame of the press, and the later of two buttons wins", () => {
    const { handheld, paddle } = start();
    const middle = paddle.x;
    const before = handheld.run(20).display.marks.slice(0, -8);
    expect(handheld.set("LEFT", true).run(1).display.marks.slice(0, -8)).not.toEqual(before);
    const left = paddle.x;
    expect(left).toBeLessThan(middle);
    handheld.set("RIGHT", true).run(1);
    expect(paddle.x).toBeGreaterThan(left);
  });

  it("serve on SHOOT, and say so only while a ball waits", () => {
    const { handheld, rules } = start();
    const keys = handheld.arcade.shell.keys;
    expect(keys.labels).toEqual(["Left", "Serve", "Right", ""]);
    handheld.tap("SHOOT");
    expect([rules.phase, keys.labels[1]]).toEqual(["playing", ""]);
  });

  it("follow the pointer until a button takes over, and serve on a click", () => {
    const { handheld, rules, paddle } = start();
    handheld.point("move", 40, 100).run(10);
    expect([paddle.x, rules.phase]).toEqual([40, "serving"]);
    handheld.tap("RIGHT").run(10);
    expect(paddle.x).toBe(42);
    handheld.click(40, 100).run(2);
    expect([paddle.x, rules.phase]).toEqual([40, "playing"]);
  });

  it.each([
    ["over the key bar", 60, 230, 60],
    ["above the picture", 170, -40, 170],
    ["left of the picture", -90, 100, 28],
    ["beyond its corner", 500, 400, 212],
  ])("follow a mouse %s", (_, x, y, paddleX) => {
    const { handheld, paddle } = start({ blind: true });
    handheld.point("move", x, y).run(10);
    expect(paddle.x).toBe(paddleX);
  });

  it("skip a wall on a tap of GO in Practice alone, and never on a pause", () => {
    const practice = start({ mode: "practice" });
    practice.handheld.tap("GO").pause().tap("GO").run(5);
    expect([practice.handheld.screen, practice.rules.level]).toEqual(["play", 1]);
    const ranked = start();
    ranked.handheld.tap("GO");
    expect(ranked.rules.level).toBe(0);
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
    const { game, rules, handheld } = start({ blind: true });
    playPerfectly({ handheld, rules });
    expect(game.outcome).toMatchObject({ won: true, rankedScore: game.score });
    expect(rules.level).toBe(PLANS.length - 1);
  });

  it("is stored on the tick that the last wall falls", () => {
    const play = start({ mode: "classic", blind: true });
    playPerfectly(play, () => play.rules.isOver);
    expect([play.handheld.screen, classicScoresAfterCut(play.handheld)]).toEqual(["play", [896]]);
  });

  it.each([1, 3])("keeps one entry with the whole score on the tick that ball %i is lost", (balls) => {
    const play = start({ mode: "classic", blind: true });
    for (let ball = 1; ball <= balls; ball++) {
      playPerfectly(play, () => play.game.score >= 3 * ball && play.rules.phase === "playing");
      launch(play.rules.court, play.paddle.x > 120 ? 12 : 220, 200, 0, 1, 1);
      play.handheld.runUntil(() => play.rules.phase === "dropped");
    }
    expect([play.handheld.screen, classicScoresAfterCut(play.handheld)]).toEqual(["play", [play.game.score]]);
  });

  it("is shown for as long as any other lost ball or fallen wall", () => {
    const ticksToOutcome = ({ handheld, game }) => {
      const from = handheld.tick;
      return handheld.runUntil(() => game.outcome !== undefined).tick - from;
    };
    const lost = start({ blind: true });
    for (let ball = 0; ball < 3; ball++) dropBall(lost);
    const won = start({ mode: "classic", blind: true });
    playPerfectly(won, () => won.rules.isOver);
    expect([lost, won].map(ticksToOutcome)).toEqual([DROPPED_TICKS, CLEARED_TICKS]);
  });
});

describe("a brick that breaks", () => {
  it.each([
    [SANDSTONE, tune(4, "G5")],
    [RUBY, tune(4, "G6")],
  ])("has the note of its kind (%i)", (kind, note) => {
    const { handheld, rules } = start({ blind: true });
    const play = vi.spyOn(handheld.tap("SHOOT").arcade.shell.sound, "play");
    rules.court.wall.cells[6 * COLUMNS + 3] = kind;
    hitFromBelow(rules.court, 3, 6);
    expect(play).toHaveBeenLastCalledWith(note);
  });
});

describe("the scoreboard", () => {
  it("shows the score, the wall, the balls and the speed", () => {
    const play = start();
    const { display } = play.handheld;
    const count = (picture) => display.marks.filter((mark) => mark.picture === picture).length;
    const after = (caption) => display.texts[display.texts.indexOf(caption) + 1];
    const board = () => [after("SCORE"), after("WALL"), count(ART.ballMarks[1]), count(ART.speedMarks[1])];
    expect(board()).toEqual(["0", "1/10", 3, 1]);
    dropBall(play);
    expect(display.texts).toContain("2 balls left");
    playPerfectly(play, () => play.rules.court.gear > 0);
    expect(board()).toEqual([`${play.game.score}`, "2/10", 2, 2]);
  });
});

describe("a new wall", () => {
  it("is drawn whole in the frame that brings it", () => {
    const { handheld, game } = start({ mode: "practice" });
    for (const _ of PLANS) {
      handheld.tap("GO");
      expect(missingFrom(handheld, movingThings(game))).toEqual([]);
    }
  });
});

describe("the benchmark's demos", () => {
  it("time nothing but the fastest ball in one", () => {
    const speeds = watch(FASTEST_BALL, (rules) => (rules.phase === "playing" ? rules.court.ball.speed : 0));
    expect(speeds.length).toBeGreaterThan(1000);
    expect(new Set(speeds)).toEqual(new Set([TOP_SPEED]));
  });

  it("time a chain of dynamite, and a change of wall", () => {
    expect(watch(CHAIN_BLASTS, (rules) => rules.court.wall.cells.includes(LIT_DYNAMITE))).toContain(true);
    expect(new Set(watch(CHANGE_OF_WALL, (rules) => rules.level))).toEqual(new Set([1, 2]));
  });
});
