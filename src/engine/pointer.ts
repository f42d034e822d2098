import { Button } from "./button";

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

  private nextSteerX = 0;
  private nextSteerY = 0;
  private nextX = 0;
  private nextY = 0;
  private rightClickWaiting = false;
  /** Where a press that is still waiting for its tick happened, or -1. */
  private pressX = -1;
  private pressY = -1;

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

  /** Notes a press at the latest place. */
  press(): void {
    this.pressX = this.nextX;
    this.pressY = this.nextY;
    this.set(1, true);
  }

  /** Notes a right click at the latest place. */
  rightClick(): void {
    this.rightClickWaiting = true;
  }

  /** Whether it is inside a rectangle. */
  isIn(x: number, y: number, width: number, height: number): boolean {
    return this.x >= x && this.x < x + width && this.y >= y && this.y < y + height;
  }

  /** Moves on one tick. Returns false once it is at rest. */
  override step(): boolean {
    const busy = super.step();
    // A press acts where it landed, even if the finger slid on during a long frame.
    const x = this.pressed ? this.pressX : this.nextX;
    const y = this.pressed ? this.pressY : this.nextY;
    this.moved = x !== this.x || y !== this.y;
    this.x = x;
    this.y = y;
    const steerX = this.pressed ? x : this.nextSteerX;
    const steerY = this.pressed ? y : this.nextSteerY;
    this.steered = steerX !== this.steerX || steerY !== this.steerY;
    this.steerX = steerX;
    this.steerY = steerY;
    this.rightClicked = this.rightClickWaiting;
    this.rightClickWaiting = false;
    return busy || this.moved || this.steered || this.rightClicked;
  }

  /** Makes the current press or click do nothing more. */
  override mute(): void {
    super.mute();
    this.rightClicked = this.moved = this.steered = false;
  }
}
