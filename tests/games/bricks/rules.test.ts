import { SLANTS } from "games/bricks/ball";
import { CRACKED, EMPTY, LIT_DYNAMITE, SANDSTONE, STEEL } from "games/bricks/brick";
import { FUSE_TICKS } from "games/bricks/court";
import { COLUMNS, FIELD_LEFT, FIELD_RIGHT } from "games/bricks/layout";
import { NARROW_HALF_WIDTH, Paddle, WIDE_HALF_WIDTH } from "games/bricks/paddle";
import { CLASSIC_PLANS, PLANS } from "games/bricks/plans";
import { CLEARED_TICKS, DROPPED_TICKS } from "games/bricks/rules";
import { readBricks } from "games/bricks/wall";
import { describe, expect, it } from "vitest";
import { CLASSIC, dropOnPaddle, hitFromBelow, launch, startGame, startWall, stepPerfectly, touchTop } from "./helpers";

function run(rules, ticks) {
  for (let tick = 0; tick < ticks; tick++) rules.step();
}

function dropBall(rules) {
  rules.serve();
  launch(rules.court, FIELD_LEFT + 4, 200, 0, 1, 1);
  while (rules.phase === "playing") rules.step();
}

describe("the walls", () => {
  it("are at least eight, all different, and hold only known bricks", () => {
    expect(new Set(PLANS.map((plan) => plan.bricks.cells.join())).size).toBe(PLANS.length);
    expect(PLANS.length).toBeGreaterThanOrEqual(8);
    expect(() => readBricks(["1x1"])).toThrow('no brick is written "x"');
  });

  it("never get slower", () => {
    const speeds = PLANS.map((plan) => plan.serveSpeed);
    expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
    expect(speeds.at(-1)).toBeGreaterThan(speeds[0]);
  });

  it("begin with three rows, where nothing speeds the ball up or shrinks the paddle", () => {
    const { court } = startGame(PLANS);
    expect(court.wall.remaining).toBe(3 * COLUMNS);
    expect(court.wall.cells.slice(4 * COLUMNS, 7 * COLUMNS)).not.toContain(EMPTY);
    for (let hit = 0; hit < 13; hit++) dropOnPaddle(court);
    for (const row of [6, 5, 4]) hitFromBelow(court, 3, row);
    touchTop(court);
    expect([court.rally.hits, court.score]).toEqual([13, 9]);
    expect([court.ball.speed, court.paddle.halfWidth]).toEqual([PLANS[0].serveSpeed, WIDE_HALF_WIDTH]);
  });
});

describe("the classic, which is third", () => {
  it("has eight full rows, worth 1, 3, 5 and 7 by pairs from the bottom", () => {
    const { court } = startGame([PLANS[2]]);
    expect(court.wall.remaining).toBe(8 * COLUMNS);
    const points = [8, 7, 6, 5, 4, 3, 2, 1].map((row) => {
      const before = court.score;
      hitFromBelow(court, 6, row);
      return court.score - before;
    });
    expect(points).toEqual([1, 1, 3, 3, 5, 5, 7, 7]);
  });

  it("speeds the ball up at the 4th and 12th hits, and at no other", () => {
    const { court } = startGame([CLASSIC]);
    const faster = [];
    for (let hit = 1; hit <= 30; hit++) {
      const before = court.ball.speed;
      dropOnPaddle(court);
      if (court.ball.speed > before) faster.push(hit);
    }
    expect(faster).toEqual([4, 12]);
  });

  it("speeds the ball up on reaching each pair of upper rows", () => {
    const { court } = startGame([CLASSIC]);
    let pace = 0;
    const faster = [8, 7, 6, 5, 4, 3, 2, 1].filter((row) => {
      const before = pace;
      hitFromBelow(court, 6, row);
      pace = Math.abs(court.ball.dy);
      return before > 0 && pace > before;
    });
    expect(faster).toEqual([4, 2]);
  });

  it("shrinks the paddle once the ball touches the top, and only once", () => {
    const { court, events } = startGame([CLASSIC]);
    hitFromBelow(court, 0, 8);
    expect(court.paddle.halfWidth).toBe(WIDE_HALF_WIDTH);
    touchTop(court);
    touchTop(court);
    expect(court.paddle.halfWidth).toBe(NARROW_HALF_WIDTH);
    expect(events.filter((name) => name === "onShrink")).toHaveLength(1);
  });

  it("gives the next ball a wide paddle and a slow start, and leaves the wall as it was", () => {
    const { rules, court } = startGame([CLASSIC]);
    for (let hit = 0; hit < 12; hit++) dropOnPaddle(court);
    for (const row of [8, 7, 6, 5, 4]) hitFromBelow(court, 6, row);
    touchTop(court);
    dropBall(rules);
    court.paddle.x = FIELD_RIGHT - NARROW_HALF_WIDTH;
    run(rules, DROPPED_TICKS);
    dropOnPaddle(court);
    expect([rules.phase, court.ball.speed, court.wall.remaining]).toEqual(["serving", CLASSIC.serveSpeed, 107]);
    expect(court.paddle).toMatchObject({ halfWidth: WIDE_HALF_WIDTH, x: FIELD_RIGHT - WIDE_HALF_WIDTH });
  });

  it("makes a perfect game of Classic worth 896", () => {
    const { rules, court } = startGame(CLASSIC_PLANS);
    for (let tick = 0; !rules.isOver && tick < 100_000; tick++) stepPerfectly(rules, ((tick >> 6) % 17) - 8);
    expect([rules.phase, court.score, court.bricksBroken]).toEqual(["cleared", 896, 224]);
  });
});

describe("the paddle", () => {
  it.each([WIDE_HALF_WIDTH, NARROW_HALF_WIDTH])("of half-width %i sets the angle by where it is hit", (halfWidth) => {
    const { court } = startGame(PLANS);
    court.paddle.setHalfWidth(halfWidth);
    const slopeAt = (offset, across) => {
      dropOnPaddle(court, offset, across);
      expect(court.ball.dy).toBeLessThan(0);
      return court.ball.dx / -court.ball.dy;
    };
    const offsets = Array.from({ length: halfWidth + 2 }, (_, index) => index + 1);
    const slopes = offsets.map((offset) => slopeAt(offset, 1));
    expect(slopes).toEqual(slopes.toSorted((a, b) => a - b));
    expect(new Set(slopes).size).toBe(SLANTS);
    expect(slopes[0]).toBeGreaterThan(0);
    expect(offsets.map((offset) => slopeAt(offset, -1))).toEqual(slopes);
    expect(offsets.map((offset) => -slopeAt(-offset, 1))).toEqual(slopes);
  });

  it("misses a ball that is just beyond its end", () => {
    const { court } = startGame(PLANS);
    dropOnPaddle(court, WIDE_HALF_WIDTH + 3);
    expect([court.rally.hits, court.ball.dy > 0]).toEqual([0, true]);
  });

  it("does not change the ball's speed with its angle", () => {
    const { ball } = startGame(PLANS).court;
    for (let slant = 0; slant < SLANTS; slant++) {
      ball.head(slant, 1, 1);
      expect((4 * Math.hypot(ball.dx, ball.dy)) / ball.speed).toBeCloseTo(1, 1);
    }
  });

  it("nudges at a tap, runs when held, and stops at the sides", () => {
    const paddle = new Paddle();
    const moves = Array.from({ length: 9 }, (_, held) => {
      const before = paddle.x;
      paddle.steer(1, held);
      return paddle.x - before;
    });
    expect(moves).toEqual([2, 2, 3, 3, 4, 4, 5, 5, 5]);
    for (let held = 0; held < 60; held++) paddle.steer(1, held);
    expect(paddle.x + paddle.halfWidth).toBe(FIELD_RIGHT);
    for (let tick = 0; tick < 20; tick++) paddle.chase(0);
    expect(paddle.x - paddle.halfWidth).toBe(FIELD_LEFT);
  });
});

describe("bricks", () => {
  it("break one at a time at a seam: the one hit more squarely", () => {
    for (const [x, left] of [
      [19, [EMPTY, SANDSTONE]],
      [23, [SANDSTONE, EMPTY]],
    ]) {
      const { court } = startWall(["11"]);
      launch(court, x, 40, 0, 1, -1);
      court.fly();
      expect([...court.wall.cells.slice(0, 2)]).toEqual(left);
    }
  });

  it("turn the ball back along the axis on which it came", () => {
    const { court } = startWall([".1"]);
    launch(court, 18, 34, 5, 1, -1);
    court.fly();
    expect([court.score, court.ball.dx < 0, court.ball.dy < 0]).toEqual([1, true, true]);
  });

  it("of concrete take two hits, and score 10 at the second", () => {
    const { court } = startWall(["C"]);
    hitFromBelow(court, 0, 0);
    expect([court.wall.cells[0], court.score, court.wall.remaining]).toEqual([CRACKED, 0, 1]);
    hitFromBelow(court, 0, 0);
    expect([court.score, court.wall.remaining]).toEqual([10, 0]);
  });

  it("of steel never break, and need not", () => {
    const { court } = startWall(["#1"]);
    for (let hit = 0; hit < 5; hit++) hitFromBelow(court, 0, 0);
    expect([court.wall.cells[0], court.score, court.wall.remaining]).toEqual([STEEL, 0, 1]);
  });

  it("of dynamite take their neighbours but steel, and do not speed the ball up", () => {
    const { court } = startWall(["17C51", "1#*31", "11.11"]);
    hitFromBelow(court, 2, 1);
    expect([court.score, court.wall.remaining, court.gear]).toEqual([10 + 7 + 10 + 5 + 3 + 2, 6, 0]);
    expect(court.wall.cells[COLUMNS + 1]).toBe(STEEL);
  });

  it("of dynamite do not reach round the edge of the field", () => {
    for (const column of [0, COLUMNS - 1]) {
      const { court } = startWall(["1............1", "*............*"]);
      hitFromBelow(court, column, 1);
      expect(court.wall.remaining).toBe(2);
    }
  });

  it("of dynamite light each other, and go off in turn", () => {
    const { court } = startWall(["***1.1"]);
    hitFromBelow(court, 0, 0);
    expect([court.wall.cells[1], court.wall.remaining]).toEqual([LIT_DYNAMITE, 4]);
    for (const remaining of [3, 1, 1]) {
      for (let tick = 0; tick < FUSE_TICKS; tick++) court.fly();
      expect(court.wall.remaining).toBe(remaining);
    }
    expect(court.score).toBe(31);
  });
});

describe("a game", () => {
  it("carries the ball on the paddle until the serve, which goes up to either side", () => {
    const sides = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const { rules, court } = startGame(PLANS, seed);
      court.paddle.chase(0);
      run(rules, 100);
      expect([rules.phase, (court.ball.x >> 8) + 3]).toEqual(["serving", court.paddle.x]);
      rules.serve();
      expect(court.ball.dy).toBeLessThan(0);
      sides.add(Math.sign(court.ball.dx));
    }
    expect([...sides].sort()).toEqual([-1, 1]);
  });

  it("ignores a serve or a skip while the ball is in the air", () => {
    const { rules, court } = startGame(PLANS);
    rules.serve();
    run(rules, 10);
    const before = { ...court.ball };
    rules.serve();
    rules.skipWall();
    expect([{ ...court.ball }, rules.level]).toEqual([before, 0]);
  });

  it("is lost with the third ball", () => {
    const { rules } = startGame(PLANS);
    const after = [1, 2, 3].map(() => {
      dropBall(rules);
      run(rules, DROPPED_TICKS);
      return `${rules.phase} ${rules.ballsLeft} ${rules.isOver}`;
    });
    expect(after).toEqual(["serving 2 false", "serving 1 false", "dropped 0 true"]);
  });

  it("keeps the score and the balls for the next wall, and is won after the last", () => {
    const plan = { ...CLASSIC, bricks: readBricks(["3#"]) };
    const { rules, court } = startGame([plan, plan]);
    dropBall(rules);
    run(rules, DROPPED_TICKS);
    const after = [1, 2].map(() => {
      rules.serve();
      launch(court, 12, 40, 0, 1, -1);
      run(rules, 1 + CLEARED_TICKS);
      return [rules.phase, rules.isOver, rules.level, rules.ballsLeft, court.score];
    });
    expect(after).toEqual([
      ["serving", false, 1, 2, 3],
      ["cleared", true, 1, 2, 6],
    ]);
  });

  it("starts afresh on skipping a wall, and goes round to the first", () => {
    const { rules, court } = startGame(PLANS);
    hitFromBelow(court, 0, 6);
    dropBall(rules);
    run(rules, DROPPED_TICKS);
    for (const _ of PLANS) rules.skipWall();
    expect([rules.level, rules.ballsLeft, court.score, court.wall.remaining]).toEqual([0, 3, 0, 42]);
  });
});
