import fc from "fast-check";
import { BALL_SIZE, SLANTS } from "games/bricks/ball";
import { EMPTY } from "games/bricks/brick";
import { COLUMNS, FIELD_LEFT, FIELD_RIGHT, FIELD_TOP, ROWS, WALL_BOTTOM, WALL_TOP } from "games/bricks/layout";
import { CHASE_PIXELS, NARROW_HALF_WIDTH, PADDLE_BOTTOM, PADDLE_TOP, WIDE_HALF_WIDTH } from "games/bricks/paddle";
import { PLANS } from "games/bricks/plans";
import { describe, expect, it } from "vitest";
import { cornerOf, isThorough, launch, startGame, startWall, stepPerfectly, TOP_SPEED } from "./helpers";

const RUNS = { numRuns: isThorough ? 5000 : 150 };
const MINUTE_TICKS = 3600;
const slants = fc.integer({ min: 0, max: SLANTS - 1 });
const sides = fc.constantFrom(-1, 1);
const speeds = fc.oneof(fc.constant(TOP_SPEED), fc.integer({ min: PLANS[0].serveSpeed, max: TOP_SPEED }));
const places = fc.integer({ min: FIELD_LEFT, max: FIELD_RIGHT - BALL_SIZE });

function overlaps(court, left, top, right, bottom) {
  const { x, y } = cornerOf(court);
  return x < right && x + BALL_SIZE > left && y < bottom && y + BALL_SIZE > top;
}

function isInBrick(court) {
  return court.wall.cells.some((brick, cell) => {
    const left = FIELD_LEFT + 16 * (cell % COLUMNS);
    const top = WALL_TOP + 8 * Math.floor(cell / COLUMNS);
    return brick !== EMPTY && overlaps(court, left, top, left + 16, top + 8);
  });
}

function isInPaddle(court) {
  const { x, halfWidth } = court.paddle;
  return overlaps(court, x - halfWidth, PADDLE_TOP, x + halfWidth, PADDLE_BOTTOM);
}

function isInField(court) {
  const { x, y } = cornerOf(court);
  return x >= FIELD_LEFT && x + BALL_SIZE <= FIELD_RIGHT && y >= FIELD_TOP;
}

describe("the ball never tunnels", () => {
  it("into a brick or out of the field, on any wall at any speed", () => {
    const row = fc.string({ unit: fc.constantFrom(..."......17C*##"), minLength: COLUMNS, maxLength: COLUMNS });
    const walls = fc.array(row, { minLength: ROWS, maxLength: ROWS });
    const heights = fc.constantFrom(FIELD_TOP, WALL_BOTTOM);
    fc.assert(
      fc.property(walls, places, heights, slants, sides, speeds, (rows, x, y, slant, side, speed) => {
        const { court } = startWall(rows, { serveSpeed: speed, speedsUp: false });
        launch(court, x, y, slant, side, -1);
        for (let tick = 0; tick < 300 && court.fly(); tick++) if (isInBrick(court) || !isInField(court)) return false;
        return true;
      }),
      RUNS,
    );
  });

  it("between bricks that touch only at their corners", () => {
    const rows = ["..............", "#.#.#.#.#.#.#.", ".#.#.#.#.#.#.#"];
    for (let x = FIELD_LEFT; x <= FIELD_RIGHT - BALL_SIZE; x++) {
      for (let heading = 0; heading < 2 * SLANTS; heading++) {
        const { court } = startWall(rows, { serveSpeed: TOP_SPEED });
        launch(court, x, WALL_TOP + 26, heading >> 1, heading & 1 ? 1 : -1, -1);
        let highest = WALL_BOTTOM;
        for (let tick = 0; tick < 30 && court.fly(); tick++) highest = Math.min(highest, cornerOf(court).y);
        expect(highest).toBeGreaterThanOrEqual(WALL_TOP + 16);
      }
    }
  });

  it("through the narrow paddle", () => {
    const offsets = fc.integer({ min: -NARROW_HALF_WIDTH, max: NARROW_HALF_WIDTH });
    fc.assert(
      fc.property(offsets, fc.nat(20 * 256), slants, sides, speeds, (offset, height, slant, side, speed) => {
        const { court } = startWall([], { serveSpeed: speed });
        const { ball, paddle } = court;
        paddle.setHalfWidth(NARROW_HALF_WIDTH);
        launch(court, paddle.x + offset - 3, PADDLE_TOP - BALL_SIZE + 1, slant, side, 1);
        // Back along its path from the point of contact, so that it arrives at every phase of a tick.
        ball.x -= Math.round((height * ball.dx) / ball.dy);
        ball.y -= height + 1;
        while (ball.dy > 0 && court.fly());
        expect(court.rally.hits).toBe(1);
      }),
      RUNS,
    );
  });
});

describe("the ball never sticks in the paddle", () => {
  it("when the paddle runs into it from the side, even against the edge of the field", () => {
    const corners = fc.constantFrom(FIELD_LEFT, FIELD_RIGHT - BALL_SIZE);
    const heights = fc.integer({ min: PADDLE_TOP - BALL_SIZE, max: PADDLE_BOTTOM });
    const widths = fc.constantFrom(WIDE_HALF_WIDTH, NARROW_HALF_WIDTH);
    const lunges = fc.integer({ min: 1, max: CHASE_PIXELS });
    const balls = fc.record({ x: fc.oneof(corners, places), y: heights, slant: slants, side: sides, speed: speeds });
    fc.assert(
      fc.property(balls, widths, lunges, ({ x, y, slant, side, speed }, halfWidth, lunge) => {
        const { court, events } = startWall([], { serveSpeed: speed });
        const { paddle } = court;
        const towards = x < paddle.x ? -1 : 1;
        paddle.halfWidth = halfWidth;
        paddle.x = x + 3 - towards * (halfWidth + 3);
        launch(court, x, y, slant, side, 1);
        let isAloft = true;
        for (let tick = 0; tick < 25 && isAloft; tick++) {
          paddle.chase(paddle.x + towards * lunge);
          isAloft = court.fly();
          expect([isInPaddle(court), isInField(court)]).toEqual([false, true]);
        }
        expect(!isAloft || cornerOf(court).y < PADDLE_TOP - 20).toBe(true);
        expect(events.filter((name) => name === "onPaddleHit")).toHaveLength(isAloft ? 1 : 0);
      }),
      RUNS,
    );
  });

  it.each([
    ["high on its side is returned", PADDLE_TOP - 3, -1],
    ["low on its side is knocked down", PADDLE_TOP + 3, 1],
  ])("and one that is hit %s, outwards", (_, y, down) => {
    const { court } = startGame(PLANS);
    launch(court, court.paddle.x + WIDE_HALF_WIDTH, y, 4, -1, 1);
    court.fly();
    expect([Math.sign(court.ball.dx), Math.sign(court.ball.dy), isInPaddle(court)]).toEqual([1, down, false]);
  });
});

describe("the ball never loops for ever", () => {
  it("between the top and steel", () => {
    // On this shelf, some paths repeat exactly unless the slant changes.
    const rows = ["#.#..#...#", "##########"];
    for (let x = FIELD_LEFT; x <= FIELD_RIGHT - BALL_SIZE; x++) {
      for (let slant = 0; slant < SLANTS; slant++) {
        const { court } = startWall(rows, {}, x);
        launch(court, x, FIELD_TOP + 4, slant, 1, -1);
        let ticks = 0;
        for (; cornerOf(court).y < WALL_BOTTOM && ticks < 2 * MINUTE_TICKS; ticks++) court.fly();
        expect(ticks, `from ${x} at slant ${slant}`).toBeLessThan(2 * MINUTE_TICKS);
      }
    }
  });

  it("over a paddle that stands still", () => {
    for (let x = FIELD_LEFT + WIDE_HALF_WIDTH; x <= FIELD_RIGHT - WIDE_HALF_WIDTH; x++) {
      for (let slant = 0; slant < SLANTS; slant++) {
        const { court } = startWall([], { speedsUp: false, shrinks: false }, x);
        court.paddle.x = x;
        launch(court, x - 3, PADDLE_TOP - BALL_SIZE, slant, 1, -1);
        let ticks = 0;
        while (ticks < 2 * MINUTE_TICKS && court.fly()) ticks++;
        expect(ticks, `from ${x} at slant ${slant}`).toBeLessThan(2 * MINUTE_TICKS);
      }
    }
  });

  it.each(PLANS.map((plan) => [plan.name, plan]))("on %s, which a player who never misses clears", (_, plan) => {
    for (let seed = 1; seed <= (isThorough ? 100 : 3); seed++) {
      const { rules } = startGame([plan], seed);
      for (let tick = 0; !rules.isOver && tick < 20 * MINUTE_TICKS; tick++) {
        stepPerfectly(rules, ((tick >> 6) % 17) - 8);
      }
      expect([rules.phase, rules.ballsLeft], `seed ${seed}`).toEqual(["cleared", 3]);
    }
  });
});
