import { divide, FIXED_SHIFT, type Random } from "rifle-range/engine";
import { BALL_RADIUS, BALL_SIZE, Ball, SLANTS, STRIDES_PER_TICK } from "./ball";
import { BRICK_POINTS, CONCRETE, EMPTY, isDynamite, LIT_DYNAMITE, STEEL } from "./brick";
import { COLUMNS, FIELD_LEFT, FIELD_RIGHT, FIELD_TOP, GROUND_Y, ROWS, WALL_BOTTOM } from "./layout";
import { NARROW_HALF_WIDTH, PADDLE_BOTTOM, PADDLE_TOP, Paddle, WIDE_HALF_WIDTH } from "./paddle";
import type { Plan } from "./plans";
import { Rally, SPEED_PER_GEAR } from "./rally";
import { NO_CELL, Wall } from "./wall";

/** The top of a ball that lies on the paddle, and of one that has landed. */
const ON_PADDLE_Y = PADDLE_TOP - BALL_SIZE;
const LANDED_Y = GROUND_Y - BALL_SIZE;

/** A serve takes one of the middle slants. */
const STEEPEST_SERVE = 1;
const FLATTEST_SERVE = 3;

/** A ball that is turned downwards this many times without harming a brick is knocked onto a new slant. */
export const IDLE_TURNS_LIMIT = 4;

/** Lit dynamite goes off this long after the last blast. */
export const FUSE_TICKS = 10;

/** Whoever wants to hear what the ball does. */
export interface CourtListener {
  /** The ball bounced off the top, a side, or the paddle too low to be saved. */
  onBounce(): void;
  /** The paddle returned the ball. */
  onPaddleHit(): void;
  /** The ball bounced off steel. */
  onSteelHit(): void;
  /** The ball hit concrete for the first time. */
  onBrickCracked(): void;
  /** The ball broke a brick, or dynamite went off. */
  onBrickBroken(cell: number, brick: number): void;
  /** The ball went up a gear. */
  onSpeedUp(): void;
  /** The ball touched the top, and the paddle shrank. */
  onShrink(): void;
}

/** The ball among the bricks, the sides and the paddle. It never overlaps any of them at the end of a tick. */
export class Court {
  readonly ball = new Ball();
  readonly wall = new Wall();
  readonly paddle = new Paddle();
  readonly rally = new Rally();
  score = 0;
  /** How many times the ball has sped up since the serve. */
  gear = 0;
  bricksBroken = 0;
  longestRally = 0;
  private idleTurns = 0;
  private fuseTicksLeft = 0;

  /** Lays the first wall. */
  constructor(
    public plan: Plan,
    private readonly random: Random,
    private readonly listener: CourtListener,
  ) {
    this.build(plan);
  }

  /** Lays a wall, and makes a ball ready. */
  build(plan: Plan): void {
    this.plan = plan;
    this.wall.lay(plan.bricks);
    this.prepareServe();
  }

  /** Puts a slow ball on a wide paddle. */
  prepareServe(): void {
    this.rally.reset();
    this.gear = this.idleTurns = 0;
    this.paddle.setHalfWidth(WIDE_HALF_WIDTH);
    this.ball.setSpeed(this.plan.serveSpeed);
    this.carryBall();
  }

  /** Keeps the ball on the middle of the paddle. */
  carryBall(): void {
    this.ball.x = (this.paddle.x - BALL_RADIUS) << FIXED_SHIFT;
    this.ball.y = ON_PADDLE_Y << FIXED_SHIFT;
  }

  /** Sends the ball up, to either side. */
  serve(): void {
    const random = this.random;
    this.carryBall();
    this.ball.head(random.between(STEEPEST_SERVE, FLATTEST_SERVE), random.below(2) ? 1 : -1, -1);
  }

  /** Flies the ball for one tick. Returns false once it has landed. */
  fly(): boolean {
    const ball = this.ball;
    if (this.fuseTicksLeft && --this.fuseTicksLeft === 0) this.setOffLitDynamite();
    for (let stride = 0; stride < STRIDES_PER_TICK; stride++) {
      // One axis at a time, so that there is never a doubt about which face was hit.
      this.strideAcross();
      this.strideUpOrDown();
      const top = ball.y >> FIXED_SHIFT;
      if (top >= LANDED_Y) return false;
      if (top > ON_PADDLE_Y && top < PADDLE_BOTTOM) this.meetPaddle(top);
    }
    return true;
  }

  /** Moves the ball sideways, or turns it back if something is in the way. */
  private strideAcross(): void {
    const ball = this.ball;
    const x = ball.x + ball.dx;
    const edge = (x >> FIXED_SHIFT) + (ball.dx > 0 ? BALL_SIZE - 1 : 0);
    if (edge < FIELD_LEFT || edge >= FIELD_RIGHT) {
      ball.dx = -ball.dx;
      this.listener.onBounce();
      return;
    }
    const top = ball.y >> FIXED_SHIFT;
    const cell = top < WALL_BOTTOM ? this.brickAlong(edge, top, 0, 1) : NO_CELL;
    if (cell === NO_CELL) ball.x = x;
    else {
      ball.dx = -ball.dx;
      this.strike(cell);
    }
  }

  /** Moves the ball up or down, or turns it back if a brick or the top is in the way. */
  private strideUpOrDown(): void {
    const ball = this.ball;
    const y = ball.y + ball.dy;
    const edge = (y >> FIXED_SHIFT) + (ball.dy > 0 ? BALL_SIZE - 1 : 0);
    const cell = edge < WALL_BOTTOM ? this.brickAlong(ball.x >> FIXED_SHIFT, edge, 1, 0) : NO_CELL;
    if (cell === NO_CELL && edge >= FIELD_TOP) {
      ball.y = y;
      return;
    }
    ball.dy = -ball.dy;
    if (ball.dy > 0) this.preventLoop();
    if (cell === NO_CELL) this.touchTop();
    else this.strike(cell);
  }

  /** The brick along one edge of the ball, which runs from a corner `across` or `down`. Of two, the more squarely hit. */
  private brickAlong(x: number, y: number, across: number, down: number): number {
    const wall = this.wall;
    const first = wall.brickAt(x, y);
    const last = wall.brickAt(x + across * (BALL_SIZE - 1), y + down * (BALL_SIZE - 1));
    if (first === NO_CELL) return last;
    if (last === NO_CELL) return first;
    return wall.brickAt(x + across * BALL_RADIUS, y + down * BALL_RADIUS);
  }

  /**
   * Counts a turn downwards. Every loop has one, whether it runs between steel bricks or by way of a
   * paddle that stands still, so a random slant now and then breaks them all.
   */
  private preventLoop(): void {
    if (++this.idleTurns < IDLE_TURNS_LIMIT) return;
    const ball = this.ball;
    this.idleTurns = 0;
    ball.head((ball.slant + this.random.between(1, SLANTS - 1)) % SLANTS, ball.dx, ball.dy);
  }

  /** Answers a bounce off the top. */
  private touchTop(): void {
    if (this.plan.shrinks && this.paddle.halfWidth !== NARROW_HALF_WIDTH) {
      this.paddle.setHalfWidth(NARROW_HALF_WIDTH);
      this.listener.onShrink();
    } else this.listener.onBounce();
  }

  /** Returns a ball that is level with the paddle, if they touch. The further from the middle, the flatter it leaves. */
  private meetPaddle(top: number): void {
    const { ball, paddle } = this;
    const offset = (ball.x >> FIXED_SHIFT) + BALL_RADIUS - paddle.x;
    const distance = offset < 0 ? -offset : offset;
    const reach = paddle.halfWidth + BALL_RADIUS;
    if (distance >= reach) return;
    // After a side hit the ball is put clear above or below, since beside the paddle there may be no room.
    const isSaved = top <= PADDLE_TOP;
    ball.y = (isSaved ? ON_PADDLE_Y : PADDLE_BOTTOM) << FIXED_SHIFT;
    ball.head(divide(distance * SLANTS, reach), offset || ball.dx, isSaved ? -1 : 1);
    if (!isSaved) {
      this.listener.onBounce();
      return;
    }
    if (++this.rally.hits > this.longestRally) this.longestRally = this.rally.hits;
    this.listener.onPaddleHit();
    this.changeGear();
  }

  /** Hits the brick in a cell. */
  private strike(cell: number): void {
    const brick = this.wall.cells[cell];
    if (brick === STEEL) {
      this.listener.onSteelHit();
      return;
    }
    this.idleTurns = 0;
    if (brick === CONCRETE) {
      this.wall.crack(cell);
      this.listener.onBrickCracked();
      return;
    }
    this.breakBrick(cell);
    this.rally.noteBrick(brick);
    this.changeGear();
  }

  /** Breaks the brick in a cell, which sets it off if it is dynamite. */
  private breakBrick(cell: number): void {
    const brick = this.collect(cell);
    this.listener.onBrickBroken(cell, brick);
    if (isDynamite(brick)) this.explode(cell % COLUMNS, divide(cell, COLUMNS));
  }

  /** Removes and scores the brick in a cell, and returns its kind. */
  private collect(cell: number): number {
    const brick = this.wall.remove(cell);
    this.score += BRICK_POINTS[brick];
    this.bricksBroken++;
    return brick;
  }

  /** Blows away the bricks round a cell, and lights any dynamite among them. */
  private explode(middleColumn: number, middleRow: number): void {
    const cells = this.wall.cells;
    for (let row = middleRow - 1; row <= middleRow + 1; row++) {
      for (let column = middleColumn - 1; column <= middleColumn + 1; column++) {
        if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS) continue;
        const cell = row * COLUMNS + column;
        const brick = cells[cell];
        if (brick === EMPTY || brick === STEEL) continue;
        if (isDynamite(brick)) cells[cell] = LIT_DYNAMITE;
        else this.collect(cell);
      }
    }
    this.fuseTicksLeft = FUSE_TICKS;
  }

  /** Sets off one piece of lit dynamite, if there is any. */
  private setOffLitDynamite(): void {
    const cell = this.wall.cells.indexOf(LIT_DYNAMITE);
    if (cell !== NO_CELL) this.breakBrick(cell);
  }

  /** Speeds the ball up, if the rally has earned that. */
  private changeGear(): void {
    const gear = this.rally.gear;
    if (gear === this.gear || !this.plan.speedsUp) return;
    this.gear = gear;
    this.ball.setSpeed(this.plan.serveSpeed + gear * SPEED_PER_GEAR);
    this.listener.onSpeedUp();
  }
}
