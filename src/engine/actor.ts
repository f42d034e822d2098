import type { Stage, StageThing } from "./stage";
import type { Surface } from "./surface";

/** A thing on the stage that has a place and a size: a sprite, a label, a box or a card. */
export abstract class Actor implements StageThing {
  visible = true;
  x: number;
  y: number;
  width: number;
  height: number;

  /** Joins the stage, above everything made before. */
  constructor(
    protected readonly stage: Stage,
    x: number,
    y: number,
    width: number,
    height: number,
  ) {
    this.x = x | 0;
    this.y = y | 0;
    this.width = width | 0;
    this.height = height | 0;
    stage.add(this);
  }

  abstract draw(surface: Surface): void;

  /** Moves its top left corner. */
  moveTo(x: number, y: number): void {
    this.x = x | 0;
    this.y = y | 0;
  }

  /** Moves its centre to a point. */
  centreOn(x: number, y: number): void {
    this.moveTo(x - (this.width >> 1), y - (this.height >> 1));
  }

  /** Changes its size. */
  resize(width: number, height: number): void {
    this.width = width | 0;
    this.height = height | 0;
  }

  /** Shows or hides it. */
  show(visible: boolean): this {
    this.visible = visible;
    return this;
  }

  /** Takes it off the stage for good, which frees its memory. */
  remove(): void {
    this.stage.remove(this);
  }
}
