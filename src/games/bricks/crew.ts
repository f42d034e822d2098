import type { Card } from "engine/card";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { GROUND_Y } from "./field";
import { PADDLE_TOP, type Paddle, WIDE_HALF_WIDTH } from "./paddle";
import type { Phase } from "./rules";

/** How long the crew buckles under a hit. */
const BRACE_TICKS = 6;

/** They take a new stride for every 16 pixels that they run, and a new step of their dance every 8 ticks. */
const STRIDE_SHIFT = 4;
const DANCE_SHIFT = 3;

/** The paddle as it is seen: a girder, carried by two moles. They are one card, and so move as one. */
export class Crew {
  private readonly card: Card;
  /** Where the paddle was after the last tick, and how far it went in that tick. */
  private lastX: number;
  private velocity = 0;
  private braceTicksLeft = 0;
  private ticks = 0;

  /** Stands under a paddle. */
  constructor(
    stage: Stage,
    private readonly paddle: Paddle,
  ) {
    this.card = stage.card(0, PADDLE_TOP, 0, 0);
    this.lastX = paddle.x;
  }

  /** Flashes the girder, and makes the moles buckle. */
  brace(): void {
    this.braceTicksLeft = BRACE_TICKS;
  }

  /** Moves the animation on one tick, after the paddle has moved. */
  step(): void {
    this.ticks++;
    this.velocity = this.paddle.x - this.lastX;
    this.lastX = this.paddle.x;
    if (this.braceTicksLeft) this.braceTicksLeft--;
  }

  /** Shows the girder where the paddle is, with a mole under each end. */
  draw(phase: Phase): void {
    const { card, paddle } = this;
    const pose = this.choosePose(phase);
    const girder = (paddle.halfWidth === WIDE_HALF_WIDTH ? ART.girder.wide : ART.girder.narrow)[
      this.braceTicksLeft ? 1 : 0
    ];
    card.moveTo(paddle.x - paddle.halfWidth, PADDLE_TOP);
    if (!card.beginIfChanged(pose, girder)) return;
    card.resize(girder.width, GROUND_Y - PADDLE_TOP);
    card.picture(pose, 0, girder.height).picture(pose, girder.width - pose.width, girder.height);
    card.picture(girder, 0, 0).end();
  }

  /** The pose that suits the moment. */
  private choosePose(phase: Phase): Picture {
    const mole = ART.mole;
    if (phase === "cleared") return mole.dancing[(this.ticks >> DANCE_SHIFT) & 1];
    if (phase === "dropped") return mole.dismayed;
    if (this.braceTicksLeft) return mole.braced;
    if (this.velocity === 0) return mole.standing;
    return (this.velocity < 0 ? mole.runningLeft : mole.runningRight)[(this.paddle.x >> STRIDE_SHIFT) & 1];
  }
}
