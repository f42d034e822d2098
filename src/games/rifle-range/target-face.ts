import { Actor } from "engine/actor";
import type { Display, Sheet } from "engine/display";
import { drawPicture } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { TARGET_RADIUS } from "./target";

/** Only the latest holes are kept, because each costs a blit on every frame. */
const MAX_HOLES = 3;

const HOLE_RADIUS = 2;

/** The target on screen, with its holes. They are one actor, so that they move as one rectangle. */
export class TargetFace extends Actor {
  private readonly art: Sheet;
  private holeCount = 0;
  private readonly holeLefts = new Uint8Array(MAX_HOLES);

  /** Makes a target with no holes. */
  constructor(stage: Stage) {
    super(stage, 0, 0, ART.target.width, ART.target.height);
    this.art = stage.sheet(ART.target.sheet);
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
  draw(display: Display): number {
    let bytes = drawPicture(display, this.art, ART.target, this.x, this.y);
    for (let index = 0; index < this.holeCount && index < MAX_HOLES; index++) {
      bytes += drawPicture(
        display,
        this.art,
        ART.hole,
        this.x + this.holeLefts[index],
        this.y + TARGET_RADIUS - HOLE_RADIUS,
      );
    }
    return bytes;
  }
}
