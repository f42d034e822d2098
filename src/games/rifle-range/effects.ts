import { clamp, FIXED_SHIFT, Flipbook, type Picture, SCREEN_WIDTH, type Stage } from "rifle-range/engine";
import { ART } from "./art";
import { Shooting } from "./shooting";
import { type Ring, TARGET_RADIUS, TARGET_Y } from "./target";
import { BIG, type Varmit } from "./varmit";

/** How far above a varmit, and below the target, its points appear. */
const POINTS_RISE = 11;
const POINTS_DROP = 14;

/** What is only for show. The game starts each effect as something happens, the view draws it, and no rule reads it. */
export class Effects {
  readonly shooting: Shooting;
  readonly dazed: Flipbook;
  readonly burst: Flipbook;
  readonly points: Flipbook;

  /** Makes them, with none playing. */
  constructor(stage: Stage) {
    this.shooting = new Shooting(stage);
    this.dazed = new Flipbook(stage, ART.dazed.big, 7);
    this.burst = new Flipbook(stage, ART.puff, 5);
    this.points = new Flipbook(stage, ART.points.varmit, 45);
  }

  /** Shows a spark, or a bullseye's shower of gold, and the ring's points just below the target. */
  showTargetHit(ring: Ring, x: number): void {
    this.burst.play(x, TARGET_Y, ring.name === "bullseye" ? ART.bursts.gold : ART.bursts.spark);
    this.showPoints(ART.points[ring.name], x, TARGET_Y + TARGET_RADIUS + POINTS_DROP);
  }

  /** Shows a varmit bowled over in a cloud of dust. */
  showVarmitHit(varmit: Varmit): void {
    const x = varmit.x >> FIXED_SHIFT;
    const y = varmit.y >> FIXED_SHIFT;
    this.dazed.play(x, y, varmit.breed === BIG ? ART.dazed.big : ART.dazed.small);
    this.burst.play(x, y);
    this.showPoints(ART.points.varmit, x, y - varmit.halfHeight - POINTS_RISE);
  }

  /** Shows points for a moment, wholly on the screen. */
  private showPoints(picture: Picture, x: number, y: number): void {
    const margin = (picture.width >> 1) + 1;
    this.points.play(clamp(x, margin, SCREEN_WIDTH - margin), y, picture);
  }
}
