import { Actor } from "engine/actor";
import type { Display, Sheet } from "engine/display";
import type { Picture } from "engine/picture";
import { drawPicture } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { GROUND_Y } from "./field";
import type { Phase } from "./job";
import { PADDLE_BOTTOM, PADDLE_TOP, type Paddle, WIDE_HALF_WIDTH } from "./paddle";

/** How long the crew buckles under a hit. */
const BRACE_TICKS = 6;

/** They take a new stride for every 16 pixels that they run, and a new step of their dance every 8 ticks. */
const STRIDE_SHIFT = 4;
const DANCE_SHIFT = 3;

/** The paddle as it is seen: a girder, carried by two moles. They are one actor, so that a move is one rectangle. */
export class Crew extends Actor {
  private pose: Picture = ART.mole.standing;
  private girder: Picture = ART.girder.wide[0];
  private braceTicksLeft = 0;
  private ticks = 0;
  private readonly art: Sheet;

  /** Stands under a paddle. */
  constructor(
    stage: Stage,
    private readonly paddle: Paddle,
  ) {
    super(stage, paddle.x - paddle.halfWidth, PADDLE_TOP, 2 * paddle.halfWidth, GROUND_Y - PADDLE_TOP);
    this.art = stage.sheet(this.pose.sheet);
  }

  /** Flashes the girder, and makes the moles buckle. */
  brace(): void {
    this.braceTicksLeft = BRACE_TICKS;
  }

  /** Moves the animation on one tick. */
  step(): void {
    this.ticks++;
    if (this.braceTicksLeft) this.braceTicksLeft--;
  }

  /** Goes where the paddle is, in the pose that suits the moment. */
  follow(phase: Phase): void {
    const { x: middle, halfWidth } = this.paddle;
    const left = middle - halfWidth;
    const pose = this.choosePose(phase, left - this.x);
    const girder = (halfWidth === WIDE_HALF_WIDTH ? ART.girder.wide : ART.girder.narrow)[this.braceTicksLeft ? 1 : 0];
    if (pose !== this.pose || girder !== this.girder) {
      this.pose = pose;
      this.girder = girder;
      this.resize(girder.width, this.height);
      this.repaint();
    }
    this.moveTo(left, PADDLE_TOP);
  }

  /** Draws a mole under each end of the girder. */
  override draw(display: Display): number {
    const { art, pose, x } = this;
    return (
      drawPicture(display, art, pose, x, PADDLE_BOTTOM) +
      drawPicture(display, art, pose, x + this.width - pose.width, PADDLE_BOTTOM) +
      drawPicture(display, art, this.girder, x, PADDLE_TOP)
    );
  }

  /** The pose for a phase, and for the pixels moved since the last frame. */
  private choosePose(phase: Phase, moved: number): Picture {
    const mole = ART.mole;
    if (phase === "cleared") return mole.dancing[(this.ticks >> DANCE_SHIFT) & 1];
    if (phase === "dropped") return mole.dismayed;
    if (this.braceTicksLeft) return mole.braced;
    if (moved === 0) return mole.standing;
    return (moved < 0 ? mole.runningLeft : mole.runningRight)[(this.x >> STRIDE_SHIFT) & 1];
  }
}
