import { type Input, SCREEN_WIDTH } from "rifle-range/engine";
import type { Bullet } from "./bullet";
import { RANGE_BOTTOM } from "./layout";
import type { Rifle } from "./rifle";

/** GO's label is the last quarter of the key bar. It is the only key that a finger needs while it is shooting. */
const GO_KEY_X = 3 * (SCREEN_WIDTH >> 2);

/** Whether a finger that lands at a point near the key bar steers. Only the strip between the range and GO does not. */
export function steersAt(x: number, y: number): boolean {
  return y < RANGE_BOTTOM || x < GO_KEY_X;
}

/** Works the rifle by LEFT, RIGHT and SHOOT, or by a finger, which slides it while it is down and fires as it lifts. */
export class RifleControls {
  /** Where the finger is, or where it lifted. */
  private fingerX = 0;
  /** Whether the finger has lifted, and its shot is waiting for the rifle to get there. */
  private isShotWaiting = false;
  /** Whether SHOOT has fired since the finger landed. Lifting it then wastes no second bullet. */
  private hasTouchFired = false;

  /** Joins the input to a rifle and its bullet. */
  constructor(
    private readonly input: Input,
    private readonly rifle: Rifle,
    private readonly bullet: Bullet,
  ) {}

  /** Moves the rifle for one tick. Returns true if the player pulls the trigger on it. */
  step(): boolean {
    // With nothing pressed, which is most of the time, there is no need to look at each control.
    if (!this.input.isActive && !this.isShotWaiting) return false;
    const { left, right, shoot, pointer } = this.input;
    const { rifle } = this;
    if (pointer.down || pointer.released) this.followFinger();
    let isTriggered = shoot.pressed;
    if (left.down || right.down) {
      if (left.down) rifle.steer(-1, left.heldTicks);
      if (right.down) rifle.steer(1, right.heldTicks);
      this.cancelShot();
    } else if (pointer.down || this.isShotWaiting) {
      const hasArrived = rifle.slideTowards(this.fingerX);
      if (hasArrived && this.isShotWaiting && !this.bullet.isFlying) isTriggered = true;
    }
    if (!isTriggered) return false;
    this.isShotWaiting = false;
    this.hasTouchFired = true;
    return true;
  }

  /** Forgets a shot that is still waiting. */
  cancelShot(): void {
    this.isShotWaiting = false;
  }

  /** Notes where the finger is, and whether it has asked for a shot. A new touch takes the place of a waiting one. */
  private followFinger(): void {
    const { pointer } = this.input;
    if (pointer.pressed) this.hasTouchFired = false;
    this.fingerX = pointer.x;
    this.isShotWaiting = pointer.released && !this.hasTouchFired;
  }
}
