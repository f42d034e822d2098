import { FIXED_SHIFT } from "engine/maths";
import { Random } from "engine/random";
import { BALL_RADIUS, BALL_SIZE } from "games/bricks/ball";
import { FIELD_LEFT, WALL_TOP } from "games/bricks/layout";
import { PADDLE_TOP } from "games/bricks/paddle";
import { PLANS } from "games/bricks/plans";
import { SPEED_PER_GEAR, TOP_GEAR } from "games/bricks/rally";
import { Rules } from "games/bricks/rules";
import { readBricks } from "games/bricks/wall";

export const CLASSIC = PLANS[2];
export const TOP_SPEED = Math.max(...PLANS.map((plan) => plan.serveSpeed)) + TOP_GEAR * SPEED_PER_GEAR;
export const isThorough = process.env.THOROUGH !== undefined;

/** A game on some plans, with the names of the events that it has told of. */
export function startGame(plans, seed = 1) {
  const events = [];
  const listener = new Proxy({}, { get: (_, name) => () => events.push(name) });
  const rules = new Rules(plans, new Random(seed), listener);
  return { rules, court: rules.court, events };
}

/** A game on one wall, under the classic's rules but for some changes. */
export function startWall(rows, changes = {}, seed = 1) {
  return startGame([{ ...CLASSIC, bricks: readBricks(rows), ...changes }], seed);
}

/** Puts the ball's top left corner on a pixel, with a heading. */
export function launch({ ball }, x, y, slant, across, down) {
  ball.x = x << FIXED_SHIFT;
  ball.y = y << FIXED_SHIFT;
  ball.head(slant, across, down);
}

/** The pixel of the ball's top left corner. */
export function cornerOf({ ball }) {
  return { x: ball.x >> FIXED_SHIFT, y: ball.y >> FIXED_SHIFT };
}

/** Drops the ball onto the paddle, some pixels right of its middle. */
export function dropOnPaddle(court, offset = 0, across = 1) {
  launch(court, court.paddle.x + offset - BALL_RADIUS, PADDLE_TOP - BALL_SIZE, 0, across, 1);
  court.ball.y += 255;
  court.ball.x += 128;
  court.fly();
}

/** Hits the underside of a cell from just below it. */
export function hitFromBelow(court, column, row) {
  launch(court, FIELD_LEFT + 16 * column + 5, WALL_TOP + 8 * row + 8, 0, 1, -1);
  court.fly();
}

/** Bounces the ball off the top. */
export function touchTop(court) {
  launch(court, 100, 8, 0, 1, -1);
  court.fly();
}

/** Plays one tick with the paddle kept under the ball, some pixels off its middle. */
export function stepPerfectly(rules, offset) {
  rules.serve();
  rules.court.paddle.chase(cornerOf(rules.court).x + BALL_RADIUS + offset);
  rules.step();
}
