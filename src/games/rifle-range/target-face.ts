import { type Display, MASKED_BYTES } from "engine/display";
import { drawPicture, Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { TARGET_RADIUS } from "./target";

/** Only the latest holes are kept, because each costs a blit on every frame. */
const MAX_HOLES = 3;

const HOLE_RADIUS = 2;

/** The target on screen, with its holes. They are one actor, so that they move as one rectangle. */
export class TargetFace extends Sprite {
  private holeCount = 0;
  private readonly holeLefts = new Uint8Array(MAX_HOLES);

  /** Makes a target with no holes. */
  constructor(stage: Stage) {
    super(stage, ART.target, 0, 0);
  }

  /** Adds a hole, some way right of the centre. */
  punch(offset: number): void {
    const left = Math.min(Math.max(TARGET_RADIUS + offset - HOLE_RADIUS, 0), this.width - ART.hole.width);
    this.holeLefts[this.holeCount++ % MAX_HOLES] = left;
    this.repaint();
  }

  /** Becomes a fresh target. */
  renew(): void {
    this.holeCount = 0;
    this.repaint();
  }

  /** Draws the rings, and then the holes. */
  override draw(display: Display): number {
    super.draw(display);
    for (let index = 0; index < this.holeCount && index < MAX_HOLES; index++) {
      drawPicture(display, this.sheet, ART.hole, this.x + this.holeLefts[index], this.y + TARGET_RADIUS - HOLE_RADIUS);
    }
    return (1 + MAX_HOLES) * MASKED_BYTES;
  }
}
