import { SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { clamp, FIXED_SHIFT } from "engine/maths";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { fit } from "engine/text";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import { RANGE_BOTTOM } from "./field";
import { MAX_VARMITS, type Range } from "./range";
import { MUZZLE_Y } from "./rifle";
import { type Ring, TARGET_RADIUS, TARGET_Y } from "./target";
import { TargetFace } from "./target-face";
import type { Varmit } from "./varmit";

const AUTHOR_WIDTH = 104;
const RIFLE_MIDDLE = 5;

/** A varmit takes a new stride for every 8 pixels that it runs, so its feet never skate. */
const STRIDE_SHIFT = 3;

/** Shows the range. The rules never see this. */
export class RangeView {
  /** Whether this frame has a shot, a hit or a press to show. */
  private isEventful = false;
  private nextVarmit = 0;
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
    stage.sprite(ART.backdrop);
    stage.label(fit(stage, author, AUTHOR_WIDTH, "tiny"), 3, RANGE_BOTTOM + 2, { font: "tiny", colour: Colour.tan });
    this.score = stage.label("0", 289, 9, { align: "centre", colour: Colour.yellow });
    this.target = new TargetFace(stage).show(false);
    for (let index = 0; index < MAX_VARMITS; index++) this.varmits.push(stage.sprite(ART.hole).show(false));
    this.bullet = stage.sprite(ART.bullet).show(false);
    this.rifle = stage.sprite(ART.rifle, range.rifle.x - RIFLE_MIDDLE, MUZZLE_Y - 1);
    this.flash = new Flipbook(stage, [ART.flash], 4);
    this.puff = new Flipbook(stage, ART.puff, 5);
    this.points = new Flipbook(stage, [ART.points.varmit], 45);
    for (let left = range.varmits.length; left > 0; left--) this.drawNextVarmit();
  }

  /** Shows the flash of a shot fired from `x`. */
  showShot(x: number): void {
    this.flash.play(x, MUZZLE_Y - 4);
  }

  /** Shows a target that has just set off. */
  showNewTarget(): void {
    this.target.show(true).renew();
    this.drawTarget();
  }

  /** Shows a hole in the target, and its points just below. */
  showTargetHit(ring: Ring, offset: number): void {
    this.target.punch(offset);
    this.drawTarget();
    this.showPoints(ART.points[ring.name], this.range.bullet.x, TARGET_Y + TARGET_RADIUS + 14);
  }

  /** Shows a varmit vanishing in a cloud of dust. */
  showVarmitHit(varmit: Varmit): void {
    const x = varmit.x >> FIXED_SHIFT;
    const y = varmit.y >> FIXED_SHIFT;
    this.puff.play(x, y);
    this.showPoints(ART.points.varmit, x, y);
    this.varmits[this.range.varmits.indexOf(varmit)].show(false);
  }

  /** Notes that this frame has more to paint than usual, such as a key that lights. */
  noteEvent(): void {
    this.isEventful = true;
  }

  /** Moves the passing effects on one tick. */
  step(): void {
    if (this.flash.visible) this.flash.step();
    if (this.puff.visible) this.puff.step();
    if (this.points.visible) this.points.step();
  }

  /** Puts the sprites where the rules have them. Returns false if the frame is too full for anything more. */
  draw(): boolean {
    const range = this.range;
    const bullet = range.bullet;
    const target = range.target;
    const hasRifleMoved = this.rifle.x !== range.rifle.x - RIFLE_MIDDLE;
    if (hasRifleMoved) this.rifle.moveTo(range.rifle.x - RIFLE_MIDDLE, MUZZLE_Y - 1);
    if (this.bullet.visible && !bullet.isFlying) this.bullet.show(false);
    // A frame that shows a shot, a hit or a press has no time for what merely moves on by a pixel.
    if (this.isEventful) {
      this.isEventful = false;
      return false;
    }
    if (target.isCrossing) this.drawTarget();
    else if (this.target.visible) this.target.show(false);
    if (bullet.isFlying) this.bullet.show(true).moveTo(bullet.x - 2, bullet.y);
    // Varmits cost the most to paint, so they take turns while much else is moving.
    this.drawNextVarmit();
    if (bullet.isFlying || hasRifleMoved || this.puff.visible) return true;
    this.drawNextVarmit();
    // Once both are up to date the turns start afresh, so the picture never depends on frames long past.
    if (range.varmits.length === 2) this.nextVarmit = 0;
    return true;
  }

  /** Puts the target where the rules have it. */
  private drawTarget(): void {
    this.target.moveTo((this.range.target.x >> FIXED_SHIFT) - TARGET_RADIUS, TARGET_Y - TARGET_RADIUS);
  }

  /** Shows the varmit whose turn it is. */
  private drawNextVarmit(): void {
    const varmits = this.range.varmits;
    this.nextVarmit = (this.nextVarmit + 1) % varmits.length;
    this.drawVarmit(varmits[this.nextVarmit], this.nextVarmit);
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

  /** Shows points for a moment, wholly on the screen, and the new score. */
  private showPoints(picture: Picture, x: number, y: number): void {
    const margin = (picture.width >> 1) + 1;
    this.points.play(clamp(x, margin, SCREEN_WIDTH - margin), y);
    this.points.hold(picture);
    this.score.setNumber(this.range.score);
    this.isEventful = true;
  }
}
