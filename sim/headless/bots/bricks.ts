import { FIXED_ONE } from "engine/maths";
import { Random } from "engine/random";
import { BALL_RADIUS, BALL_SIZE, STRIDES_PER_TICK } from "games/bricks/ball";
import { BricksGame } from "games/bricks/game";
import { FIELD_CENTRE, FIELD_LEFT, FIELD_RIGHT, GROUND_Y } from "games/bricks/layout";
import { PADDLE_BOTTOM, PADDLE_TOP } from "games/bricks/paddle";
import { PLANS } from "games/bricks/plans";
import type { Phase } from "games/bricks/rules";
import { Handheld } from "sim/headless/handheld";
import { Reaction } from "sim/headless/reaction";
import { type Bot, type Demo, type GameBots, letPlay } from "./bot";
import { Finger } from "./finger";

/** The bot misjudges where the ball will come down by up to this share of the way that it has yet to go. */
const MISJUDGEMENT = 0.2;

/** It tries to meet the ball off centre, by up to this share of half the paddle, to send it somewhere new. */
const AIM_SPREAD = 0.5;

/** It sets off only for a gap of more than this many pixels, and then runs until the gap is nearly closed. */
const SET_OFF_PIXELS = 6;
const STOP_PIXELS = 2;

/** Its thumb takes this long to leave one button and press again. */
const THUMB_TICKS = 6;

/** The row of the moles who carry the girder. */
const CREW_Y = (PADDLE_BOTTOM + GROUND_Y) >> 1;

/** What the bot sees. The ball's middle and its speed are in pixels and ticks. */
interface Sight {
  readonly phase: Phase;
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly halfWidth: number;
}

/** Where a ball's middle ends up that would reach `x` if the field had no sides. */
function foldIntoField(x: number): number {
  const left = FIELD_LEFT + BALL_RADIUS;
  const span = FIELD_RIGHT - FIELD_LEFT - BALL_SIZE;
  return left + span - Math.abs((Math.abs(x - left) % (2 * span)) - span);
}

/**
 * Goes to where the ball should come down. It sees the ball 250 ms late, foresees bounces off the sides
 * but not off bricks, and judges by eye. It plays every wall in the same way.
 */
abstract class Player implements Bot {
  private readonly reaction = new Reaction<Sight>();
  private readonly random: Random;
  /** This descent's error and aim, each from -1 to 1. */
  private error = 0;
  private aim = 0;

  /** Plays the game on a handheld. The seed decides its errors. */
  constructor(
    protected readonly handheld: Handheld,
    seed = 1,
  ) {
    this.random = new Random(~seed);
  }

  /** Serves, or steers. */
  act(): void {
    const { phase, court } = this.handheld.gameAs(BricksGame).rules;
    const { ball, paddle } = court;
    const seen = this.reaction.delay({
      phase,
      x: ball.x / FIXED_ONE + BALL_RADIUS,
      y: ball.y / FIXED_ONE + BALL_RADIUS,
      dx: (ball.dx * STRIDES_PER_TICK) / FIXED_ONE,
      dy: (ball.dy * STRIDES_PER_TICK) / FIXED_ONE,
      halfWidth: paddle.halfWidth,
    });
    if (seen !== undefined) this.work(this.chooseSpot(seen), paddle.x, seen.phase === "serving");
  }

  /** Works the controls for one tick, to bring the paddle to a spot, and perhaps to serve. */
  protected abstract work(spot: number, paddleX: number, serves: boolean): void;

  /** Where the paddle should be. While the ball climbs, that is the middle of the field. */
  private chooseSpot({ phase, x, y, dx, dy, halfWidth }: Sight): number {
    if (phase !== "playing") return FIELD_CENTRE;
    if (dy < 0) {
      this.error = this.random.between(-100, 100) / 100;
      this.aim = this.random.between(-100, 100) / 100;
      return FIELD_CENTRE;
    }
    const ticks = Math.max(0, PADDLE_TOP - BALL_RADIUS - y) / dy;
    const miss = this.error * MISJUDGEMENT * ticks * Math.hypot(dx, dy);
    return foldIntoField(x + dx * ticks) + miss + this.aim * AIM_SPREAD * halfWidth;
  }
}

/** The player on the buttons. */
export class Catcher extends Player {
  /** The button that it holds: -1 for LEFT, 1 for RIGHT, or 0. */
  private direction = 0;
  private restTicks = 0;

  protected work(spot: number, paddleX: number, serves: boolean): void {
    const gap = spot - paddleX;
    this.handheld.set("SHOOT", serves);
    if (this.direction === 0) {
      if (++this.restTicks >= THUMB_TICKS && Math.abs(gap) > SET_OFF_PIXELS) this.direction = Math.sign(gap);
    } else if (gap * this.direction <= STOP_PIXELS) this.direction = this.restTicks = 0;
    this.handheld.set("LEFT", this.direction < 0).set("RIGHT", this.direction > 0);
  }
}

/** The player with one finger, which it keeps on the crew so as not to hide the girder. It taps to serve. */
export class FingerCatcher extends Player {
  private readonly finger = new Finger(this.handheld);
  private goalX = FIELD_CENTRE;

  protected work(spot: number, _paddleX: number, serves: boolean): void {
    if (Math.abs(spot - this.goalX) > SET_OFF_PIXELS) this.goalX = spot;
    if (serves) this.finger.land(this.goalX, CREW_Y);
    else this.finger.steer(this.goalX, CREW_Y);
  }
}

/** Starts Practice, and skips to a wall, counted from 0. */
export function practise(level: number, seed: number, blind = false): Handheld {
  const handheld = new Handheld({ game: "bricks", mode: "practice", seed, blind }).run(1);
  for (let skipped = 0; skipped < level; skipped++) handheld.tap("GO");
  return handheld;
}

/** The last wall, into a long rally with the fastest ball in the game. */
export const FASTEST_BALL: Demo = {
  name: "the fastest ball",
  measureFrom: 2783,
  play: () => {
    const handheld = practise(PLANS.length - 1, 565);
    return letPlay(handheld, new Catcher(handheld, 565), 3790);
  },
};

/** The wall with the most dynamite, while it still has all of it. */
export const CHAIN_BLASTS: Demo = {
  name: "chains of dynamite",
  play: () => {
    const handheld = practise(5, 9);
    return letPlay(handheld, new Catcher(handheld, 9), 900);
  },
};

/** The last bricks of the second wall, and the classic wall going up. */
export const CHANGE_OF_WALL: Demo = {
  name: "a change of wall",
  measureFrom: 3360,
  play: () => {
    const handheld = practise(1, 4);
    return letPlay(handheld, new Catcher(handheld, 4), 3860);
  },
};

const bots: GameBots = {
  bot: (handheld) => new Catcher(handheld),
  demos: [FASTEST_BALL, CHAIN_BLASTS, CHANGE_OF_WALL],
};
export default bots;
