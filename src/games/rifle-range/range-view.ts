import type { Card } from "engine/card";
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
import { setRange } from "./backdrop";
import { RANGE_BOTTOM } from "./field";
import { MAX_VARMITS, type Range } from "./range";
import { RifleView } from "./rifle-view";
import { type Ring, TARGET_RADIUS, TARGET_Y } from "./target";
import { BIG, type Varmit } from "./varmit";

const AUTHOR_WIDTH = 104;
const HOLE_RADIUS = 2;
const POINTS_RISE = 11;

/** A varmit takes a new stride for every 8 pixels that it runs, so its feet never skate. */
const STRIDE_SHIFT = 3;

/** Shows the range. The rules never see this. */
export class RangeView {
  private readonly varmits: Sprite[] = [];
  private readonly target: Card;
  private readonly rifle: RifleView;
  private readonly score: Label;
  private readonly dazed: Flipbook;
  private readonly burst: Flipbook;
  private readonly points: Flipbook;

  /** Sets the scene, from the back. */
  constructor(
    stage: Stage,
    private readonly range: Range,
    author: string,
  ) {
    setRange(stage);
    stage.label(fit(stage, author, AUTHOR_WIDTH, "tiny"), 3, RANGE_BOTTOM + 2, { font: "tiny", colour: Colour.tan });
    this.score = stage.label("0", 289, 9, { align: "centre", colour: Colour.yellow });
    this.target = stage.card(0, 0, ART.target.width, ART.target.height).show(false);
    for (let index = 0; index < MAX_VARMITS; index++) this.varmits.push(stage.sprite(ART.hole).show(false));
    this.dazed = new Flipbook(stage, ART.dazed.big, 7);
    this.rifle = new RifleView(stage, range.rifle, range.bullet);
    this.burst = new Flipbook(stage, ART.puff, 5);
    this.points = new Flipbook(stage, [ART.points.varmit], 45);
  }

  /** Shows a shot. */
  showShot(): void {
    this.rifle.showShot();
  }

  /** Shows a spark, or a bullseye's shower of gold, and the ring's points just below the target. */
  showTargetHit(ring: Ring): void {
    this.burst.play(this.range.bullet.x, TARGET_Y, ring.name === "bullseye" ? ART.bursts.gold : ART.bursts.spark);
    this.showPoints(ART.points[ring.name], this.range.bullet.x, TARGET_Y + TARGET_RADIUS + 14);
  }

  /** Shows a varmit bowled over in a cloud of dust. */
  showVarmitHit(varmit: Varmit): void {
    const x = varmit.x >> FIXED_SHIFT;
    const y = varmit.y >> FIXED_SHIFT;
    this.dazed.play(x, y, varmit.breed === BIG ? ART.dazed.big : ART.dazed.small);
    this.burst.play(x, y);
    this.showPoints(ART.points.varmit, x, y - varmit.halfHeight - POINTS_RISE);
  }

  /** Puts everything where the rules have it. */
  draw(): void {
    const { varmits, score } = this.range;
    this.score.setNumber(score);
    this.drawTarget();
    for (let index = varmits.length - 1; index >= 0; index--) this.drawVarmit(varmits[index], index);
    this.rifle.draw();
  }

  /** Shows the target with its holes. They are one card, and so move as one. */
  private drawTarget(): void {
    const { isCrossing, x, holes } = this.range.target;
    const card = this.target.show(isCrossing);
    card.moveTo((x >> FIXED_SHIFT) - TARGET_RADIUS, TARGET_Y - TARGET_RADIUS);
    if (!card.beginIfChanged(holes, holes.length)) return;
    card.picture(ART.target, 0, 0);
    for (const offset of holes) {
      const left = clamp(TARGET_RADIUS + offset - HOLE_RADIUS, 0, card.width - ART.hole.width);
      card.picture(ART.hole, left, TARGET_RADIUS - HOLE_RADIUS);
    }
    card.end();
  }

  /** Shows a varmit with its name, the way it faces, and its stride. */
  private drawVarmit(varmit: Varmit, index: number): void {
    const sprite = this.varmits[index].show(true);
    const x = varmit.x >> FIXED_SHIFT;
    const poses = (index & 1 ? ART.smallVarmit : ART.bigVarmit)[(varmit.generation + (index >> 1)) & 1];
    sprite.setPicture(varmit.dx > 0 ? poses[0][(x >> STRIDE_SHIFT) & 3] : poses[1][(-x >> STRIDE_SHIFT) & 3]);
    sprite.moveTo(x - varmit.halfWidth, (varmit.y >> FIXED_SHIFT) - varmit.halfHeight);
  }

  /** Shows points for a moment, wholly on the screen. */
  private showPoints(picture: Picture, x: number, y: number): void {
    const margin = (picture.width >> 1) + 1;
    this.points.play(clamp(x, margin, SCREEN_WIDTH - margin), y);
    this.points.hold(picture);
  }
}
