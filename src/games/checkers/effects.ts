import { Flipbook, type Stage } from "rifle-range/engine";
import { ART } from "./art";
import { centreX, centreY } from "./layout";

/** What is only for show. The game starts each effect as something happens, the view draws it, and no rule reads it. */
export class Effects {
  readonly puff: Flipbook;
  readonly sparkle: Flipbook;

  /** Makes them, with none playing. */
  constructor(stage: Stage) {
    this.puff = new Flipbook(stage, ART.puff, 5);
    this.sparkle = new Flipbook(stage, ART.sparkle, 9);
  }

  /** Raises dust where a piece was taken. */
  showCapture(square: number): void {
    this.puff.play(centreX(square), centreY(square));
  }

  /** Makes a new king glint. */
  showCrowning(square: number): void {
    this.sparkle.play(centreX(square), centreY(square));
  }
}
