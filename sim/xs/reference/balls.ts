import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { Random } from "engine/random";

export const BALL_SIZE = 24;

const BALL_COUNT = 12;
const MAX_X = SCREEN_WIDTH - BALL_SIZE - 3;
const MAX_Y = SCREEN_HEIGHT - BALL_SIZE - 3;

/** A bouncing ball. All three ways of drawing share this, so they differ only in the drawing. */
export class Ball {
  x: number;
  y: number;
  dx: number;
  dy: number;

  /** Starts somewhere, at one to three pixels a frame each way. */
  constructor(random: Random) {
    this.x = random.between(3, MAX_X);
    this.y = random.between(3, MAX_Y);
    this.dx = random.pick([-3, -2, -1, 1, 2, 3]);
    this.dy = random.pick([-3, -2, -1, 1, 2, 3]);
  }

  /** Moves on one frame. */
  step(): void {
    this.x += this.dx;
    this.y += this.dy;
    if (this.x < 3 || this.x > MAX_X) this.dx = -this.dx;
    if (this.y < 3 || this.y > MAX_Y) this.dy = -this.dy;
  }
}

/** The scene's twelve balls, from a seed. */
export function makeBalls(seed: number): Ball[] {
  const random = new Random(seed);
  return Array.from({ length: BALL_COUNT }, () => new Ball(random));
}

/** A ball with whatever shows it, and the next ball. */
export type Shown<View> = Ball & { view: View; next: Shown<View> | null };

/** Gives each ball a view, and links them, since XS follows a link faster than it indexes an array. */
export function chain<View>(balls: readonly Ball[], viewOf: (ball: Ball) => View): Shown<View> | null {
  const views = balls.map(viewOf);
  return balls.reduceRight<Shown<View> | null>(
    (next, ball, index) => Object.assign(ball, { view: views[index], next }),
    null,
  );
}
