import { SCREEN_WIDTH } from "engine/display";
import { Flipbook } from "engine/flipbook";
import type { Label } from "engine/label";
import { clamp, FIXED_SHIFT } from "engine/maths";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { fit } from "engine/text";
import { ART } from "./art";
import { RANGE_BOTTOM, RANGE_TOP } from "./field";
import { MAX_VARMITS, type Range } from "./range";
import { MUZZLE_Y } from "./rifle";
import { type Ring, TARGET_RADIUS, TARGET_Y } from "./target";
import { TargetFace } from "./target-face";
import type { Varmit } from "./varmit";

const AUTHOR_WIDTH = 104;

/** A varmit takes a new stride for every 8 pixels that it runs, so its feet never skate. */
const STRIDE_SHIFT = 3;

/** Shows the range. The rules never see this. */
export class RangeView {
  private readonly varmits: Sprite[] = [];
  private readonly target: TargetFace;
  private readonly bullet: Sprite;
  private readonly rifle: Sprite;
  private readonly score: Label;
  private readonly flash: Flipbook;
  private readonly puff: Flipbook;
  private readonly points: Flipbook;

  /** Sets the scene, from the back. */
  constructor(
    stage: Stage,
    private readonly range: Range,
    author: string,
  ) {
    stage.setBackground(undefined);
    stage.sprite(ART.header);
    stage.sprite(ART.range, 0, RANGE_TOP);
    stage.pattern(ART.fence, 0, RANGE_BOTTOM, SCREEN_WIDTH, ART.fence.height);
    stage.label(fit(stage, author, AUTHOR_WIDTH, "tiny"), 3, RANGE_BOTTOM + 2, { font: "tiny", colour: Colour.tan });
    this.score = stage.label("", 289, 9, { align: "centre", colour: Colour.yellow });
    this.target = new TargetFace(stage).show(false);
    for (let index = 0; index < MAX_VARMITS; index++) this.varmits.push(stage.sprite(ART.hole).show(false));
    this.bullet = stage.sprite(ART.bullet).show(false);
    this.rifle = stage.sprite(ART.rifle);
    this.flash = new Flipbook(stage, [ART.flash], 4);
    this.puff = new Flipbook(stage, ART.puff, 5);
    this.points = new Flipbook(stage, [ART.points.varmit], 45);
  }

  /** Shows the flash of a shot fired from `x`. */
  showShot(x: number): void {
    this.flash.play(x, MUZZLE_Y - 4);
  }

  /** Shows a target that has just set off. */
  showNewTarget(): void {
    this.target.renew();
  }

  /** Shows a hole in the target, and its points just below. */
  showTargetHit(ring: Ring, offset: number): void {
    this.target.punch(offset);
    this.showPoints(ART.points[ring.name], this.range.bullet.x, TARGET_Y + TARGET_RADIUS + 14);
  }

  /** Shows a varmit vanishing in a cloud of dust. */
  showVarmitHit(varmit: Varmit): void {
    const x = varmit.x >> FIXED_SHIFT;
    const y = varmit.y >> FIXED_SHIFT;
    this.puff.play(x, y);
    this.showPoints(ART.points.varmit, x, y);
  }

  /** Moves the passing effects on one tick. */
  step(): void {
    if (this.flash.visible) this.flash.step();
    if (this.puff.visible) this.puff.step();
    if (this.points.visible) this.points.step();
  }

  /** Puts every sprite where the rules have it. */
  draw(): void {
    const { bullet, target, varmits, rifle, score } = this.range;
    for (let index = varmits.length - 1; index >= 0; index--) this.drawVarmit(varmits[index], index);
    if (target.isCrossing !== this.target.visible) this.target.show(target.isCrossing);
    if (target.isCrossing) this.target.moveTo((target.x >> FIXED_SHIFT) - TARGET_RADIUS, TARGET_Y - TARGET_RADIUS);
    if (bullet.isFlying !== this.bullet.visible) this.bullet.show(bullet.isFlying);
    if (bullet.isFlying) this.bullet.moveTo(bullet.x - 2, bullet.y);
    this.rifle.moveTo(rifle.x - 5, MUZZLE_Y - 1);
    this.score.setNumber(score);
  }

  /** Shows a varmit with its name, the way it faces, and its stride. */
  private drawVarmit(varmit: Varmit, index: number): void {
    const sprite = this.varmits[index];
    const x = varmit.x >> FIXED_SHIFT;
    const poses = (index & 1 ? ART.smallVarmit : ART.bigVarmit)[(varmit.generation + (index >> 1)) & 1];
    sprite.setPicture(varmit.dx > 0 ? poses[0][(x >> STRIDE_SHIFT) & 3] : poses[1][(-x >> STRIDE_SHIFT) & 3]);
    sprite.moveTo(x - varmit.halfWidth, (varmit.y >> FIXED_SHIFT) - varmit.halfHeight);
    if (!sprite.visible) sprite.show(true);
  }

  /** Shows points for a moment, wholly on the screen. */
  private showPoints(picture: Picture, x: number, y: number): void {
    const margin = (picture.width >> 1) + 1;
    this.points.play(clamp(x, margin, SCREEN_WIDTH - margin), y);
    this.points.hold(picture);
  }
}
