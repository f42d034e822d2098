import type { Picture } from "engine/picture";
import { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";

/** A sprite that runs through its pictures once, centred on a point, and then hides: a flash, a burst, some points. */
export class Flipbook extends Sprite {
  private ticksLeft = 0;
  private page = 0;
  private centreX = 0;
  private centreY = 0;

  /** Makes it, hidden. The pictures may differ in size. */
  constructor(
    stage: Stage,
    private readonly pictures: readonly Picture[],
    private readonly ticksPerPicture: number,
  ) {
    super(stage, pictures[0], 0, 0);
    this.show(false);
  }

  /** Starts from the first picture. */
  play(centreX: number, centreY: number): void {
    this.centreX = centreX;
    this.centreY = centreY;
    this.page = 0;
    this.ticksLeft = this.ticksPerPicture;
    this.show(true).hold(this.pictures[0]);
  }

  /** Shows any picture in place of the current one, for the rest of its time. */
  hold(picture: Picture): void {
    this.setPicture(picture);
    this.centreOn(this.centreX, this.centreY);
  }

  /** Moves on one tick. Call it only while `visible`, since even an idle call costs time on the device. */
  step(): void {
    if (--this.ticksLeft > 0) return;
    this.ticksLeft = this.ticksPerPicture;
    if (++this.page < this.pictures.length) this.hold(this.pictures[this.page]);
    else this.show(false);
  }
}
