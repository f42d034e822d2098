import type { Damage } from "./damage";
import type { Display } from "./display";
import { BAND_SHIFT, type Layer } from "./layer";
import type { Stage } from "./stage";

/**
 * Something on the stage. Actors are drawn in the order they were made.
 * Read `x`, `y`, `width`, `height` and `visible` freely, but change them only through the methods.
 */
export abstract class Actor {
  // XS finds a property by walking a list, so the busiest come first.
  x: number;
  y: number;
  width: number;
  height: number;
  visible = true;
  /** The next actor that waits for a repaint. Null ends the queue, and undefined means not queued. */
  nextChanged: Actor | null | undefined = undefined;
  /** The edges that the panel and the layer know of. */
  private shownLeft = 0;
  private shownTop = 0;
  private shownRight = 0;
  private shownBottom = 0;
  private wasVisible = false;
  protected readonly stage: Stage;
  private readonly layer: Layer;
  private readonly bit: number;

  /** Joins the stage, above everything made before. */
  constructor(stage: Stage, x: number, y: number, width: number, height: number) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    this.stage = stage;
    this.layer = stage.topLayer();
    this.bit = this.layer.add(this);
    stage.queue(this);
  }

  /**
   * Draws itself, within its own bounds, and returns at least the display-list bytes that took.
   * The edges are those of the area being repainted, so that a big actor can skip the rest.
   */
  abstract draw(display: Display, left: number, top: number, right: number, bottom: number): number;

  /** Moves its top left corner, in whole pixels. */
  moveTo(x: number, y: number): void {
    if (x === this.x && y === this.y) return;
    this.x = x;
    this.y = y;
    if (this.nextChanged === undefined) this.stage.queue(this);
  }

  /** Changes its size. */
  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    this.repaint();
  }

  /** Shows or hides it. */
  show(visible: boolean): this {
    if (visible !== this.visible) {
      this.visible = visible;
      this.repaint();
    }
    return this;
  }

  /** Asks for all of it to be painted again. */
  repaint(): void {
    if (this.nextChanged === undefined) this.stage.queue(this);
  }

  /** For the stage: reports where it was and where it is, and keeps its layer up to date. */
  settle(damage: Damage): void {
    const wasVisible = this.wasVisible;
    const oldLeft = this.shownLeft;
    const oldTop = this.shownTop;
    const oldRight = this.shownRight;
    const oldBottom = this.shownBottom;
    if (wasVisible !== this.visible) {
      this.wasVisible = !wasVisible;
      this.layer.visible ^= this.bit;
      if (wasVisible) {
        damage.add(oldLeft, oldTop, oldRight, oldBottom);
        return;
      }
    } else if (!wasVisible) return;

    const left = this.x;
    const top = this.y;
    const right = left + this.width;
    const bottom = top + this.height;
    this.shownLeft = left;
    this.shownTop = top;
    this.shownRight = right;
    this.shownBottom = bottom;
    // Most moves stay within the same bands, and then the layer has nothing to learn.
    if (((left ^ oldLeft) | (right ^ oldRight)) >> BAND_SHIFT !== 0) {
      this.layer.moveAcross(this.bit, oldLeft, left, oldRight, right);
    }
    if (((top ^ oldTop) | (bottom ^ oldBottom)) >> BAND_SHIFT !== 0) {
      this.layer.moveDown(this.bit, oldTop, top, oldBottom, bottom);
    }

    if (wasVisible && left <= oldRight && oldLeft <= right && top <= oldBottom && oldTop <= bottom) {
      damage.add(
        left < oldLeft ? left : oldLeft,
        top < oldTop ? top : oldTop,
        right > oldRight ? right : oldRight,
        bottom > oldBottom ? bottom : oldBottom,
      );
      return;
    }
    if (wasVisible) damage.add(oldLeft, oldTop, oldRight, oldBottom);
    damage.add(left, top, right, bottom);
  }
}
