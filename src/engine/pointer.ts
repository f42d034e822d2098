import { Button } from "./button";
import { NO_ORIGIN, sceneOrigin, xOf, yOf } from "./origin";

/** A finger or a mouse on the scene: a button with a place. It is always inside the scene. */
export class Pointer extends Button {
  x = 0;
  y = 0;
  /** Its place changed on this tick. A mouse also moves while it is up. */
  moved = false;
  /** The right mouse button was clicked on this tick. */
  rightClicked = false;
  /** For steering: the nearest point of the scene, even while a mouse is over the keys or outside the picture. */
  steerX = 0;
  steerY = 0;
  /** That point changed on this tick. */
  steered = false;
  /** Whether the host's latest report has it down, though its tick may be still to come. */
  isHeld = false;

  private nextSteerX = 0;
  private nextSteerY = 0;
  private nextX = 0;
  private nextY = 0;
  private waitingRightClick = NO_ORIGIN;

  /** Notes a new place. */
  moveTo(x: number, y: number): void {
    this.nextX = x;
    this.nextY = y;
    this.steerTo(x, y);
  }

  /** Notes the point of the scene that is nearest to a mouse outside it. */
  steerTo(x: number, y: number): void {
    this.nextSteerX = x;
    this.nextSteerY = y;
  }

  /** Notes a press or a release at the latest place. */
  press(isDown: boolean): void {
    this.isHeld = isDown;
    this.set(1, isDown, sceneOrigin(this.nextX, this.nextY));
  }

  /** Notes a right click at the latest place. */
  rightClick(): void {
    this.waitingRightClick = sceneOrigin(this.nextX, this.nextY);
  }

  /** Whether it is inside a rectangle. */
  isIn(x: number, y: number, width: number, height: number): boolean {
    return this.x >= x && this.x < x + width && this.y >= y && this.y < y + height;
  }

  /** Moves on one tick. Returns false once it is at rest. */
  override step(): boolean {
    const wasLit = this.lit;
    const busy = super.step();
    const isEdge = this.lit !== wasLit;
    this.rightClicked = !isEdge && this.waitingRightClick !== NO_ORIGIN;
    if (this.rightClicked) {
      this.origin = this.waitingRightClick;
      this.waitingRightClick = NO_ORIGIN;
    }
    // A press, a release or a click acts where it happened, even if the pointer went on before its tick came.
    const isPinned = isEdge || this.rightClicked;
    const x = isPinned ? xOf(this.origin) : this.nextX;
    const y = isPinned ? yOf(this.origin) : this.nextY;
    this.moved = x !== this.x || y !== this.y;
    this.x = x;
    this.y = y;
    const steerX = isPinned ? x : this.nextSteerX;
    const steerY = isPinned ? y : this.nextSteerY;
    this.steered = steerX !== this.steerX || steerY !== this.steerY;
    this.steerX = steerX;
    this.steerY = steerY;
    return busy || this.moved || this.steered || this.rightClicked;
  }

  /** Makes the current press or click do nothing more. */
  override mute(): void {
    super.mute();
    this.rightClicked = this.moved = this.steered = false;
  }
}
