import { divide, FIXED_SHIFT, Flipbook, type Stage, Timer } from "rifle-range/engine";
import { ART } from "./art";
import { BALL_RADIUS, type Ball } from "./ball";
import { CONCRETE, isDynamite } from "./brick";
import { BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, FIELD_LEFT, WALL_TOP } from "./layout";
import type { Paddle } from "./paddle";

const RUBBLE_TICKS_PER_PICTURE = 4;
const BLAST_TICKS_PER_PICTURE = 5;
const SPARK_TICKS_PER_PICTURE = 3;
const DUST_TICKS_PER_PICTURE = 7;

/** How long the crew buckles under a hit. */
const BRACE_TICKS = 6;

/** What is only for show. The game starts each effect as something happens, the view draws it, and no rule reads it. */
export class Effects {
  readonly rubble: Flipbook;
  readonly blast: Flipbook;
  readonly spark: Flipbook;
  readonly dust: Flipbook;
  /** While this runs, the girder flashes and the moles buckle. */
  readonly brace = new Timer();
  /** How far the crew ran in the last tick: negative is left. */
  crewVelocity = 0;
  private lastX: number;

  /** Makes them, with none playing. */
  constructor(
    stage: Stage,
    private readonly ball: Ball,
    private readonly paddle: Paddle,
  ) {
    this.rubble = new Flipbook(stage, ART.rubble[0], RUBBLE_TICKS_PER_PICTURE);
    this.blast = new Flipbook(stage, ART.blast, BLAST_TICKS_PER_PICTURE);
    this.spark = new Flipbook(stage, ART.spark, SPARK_TICKS_PER_PICTURE);
    this.dust = new Flipbook(stage, ART.dust, DUST_TICKS_PER_PICTURE);
    this.lastX = paddle.x;
  }

  /** Moves on one tick, after the paddle has moved. */
  step(): void {
    const { x } = this.paddle;
    this.crewVelocity = x - this.lastX;
    this.lastX = x;
    this.brace.step();
  }

  /** Shows the crew taking a hit. */
  showBrace(): void {
    this.brace.start(BRACE_TICKS);
  }

  /** Strikes a spark where the ball is. */
  showSpark(): void {
    this.playAtBall(this.spark);
  }

  /** Raises dust where the ball is. */
  showDust(): void {
    this.playAtBall(this.dust);
  }

  /** Shows a brick flying to pieces. */
  showBreak(cell: number, brick: number): void {
    const x = FIELD_LEFT + (cell % COLUMNS) * BRICK_WIDTH + (BRICK_WIDTH >> 1);
    const y = WALL_TOP + divide(cell, COLUMNS) * BRICK_HEIGHT + (BRICK_HEIGHT >> 1);
    if (isDynamite(brick)) this.blast.play(x, y);
    else this.rubble.play(x, y, ART.rubble[Math.min(brick, CONCRETE)]);
  }

  /** Starts an effect on the middle of the ball. */
  private playAtBall(effect: Flipbook): void {
    const { x, y } = this.ball;
    effect.play((x >> FIXED_SHIFT) + BALL_RADIUS, (y >> FIXED_SHIFT) + BALL_RADIUS);
  }
}
