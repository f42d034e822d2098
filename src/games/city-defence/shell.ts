import { divide, FIXED_SHIFT, SCREEN_WIDTH } from "rifle-range/engine";
import { BARREL_LENGTH, type Cannon } from "./cannon";

/** A shell that the player must burst flies slowly enough to be timed. One with a fuse has no need to. */
export const SHELL_PIXELS_PER_TICK = 4;
export const FUSED_PIXELS_PER_TICK = 7;

/** The shell. It flies straight, and harms nothing until it bursts. */
export class Shell {
  isFlying = false;
  /** Its centre, in pixels. */
  x = 0;
  y = 0;
  /** The ticks until it bursts by itself, or 0 if it has no fuse. */
  fuseTicks = 0;
  /** Where a shell with a fuse will burst. */
  targetX = 0;
  targetY = 0;
  private fixedX = 0;
  private fixedY = 0;
  private dx = 0;
  private dy = 0;

  /** Whether it has flown off the screen. */
  get isLost(): boolean {
    return this.y < 0 || this.x < 0 || this.x >= SCREEN_WIDTH;
  }

  /** Leaves the muzzle along the line of the barrel. */
  fire(cannon: Cannon): void {
    this.isFlying = true;
    this.x = cannon.xAt(BARREL_LENGTH);
    this.y = cannon.yAt(BARREL_LENGTH);
    this.fixedX = this.x << FIXED_SHIFT;
    this.fixedY = this.y << FIXED_SHIFT;
    this.dx = cannon.alongX * SHELL_PIXELS_PER_TICK;
    this.dy = cannon.alongY * SHELL_PIXELS_PER_TICK;
    this.fuseTicks = 0;
  }

  /** Sends a shell that has just been fired to a point, with a fuse that runs out there. */
  sendTo(x: number, y: number): void {
    const across = x - this.x;
    const down = y - this.y;
    this.targetX = x;
    this.targetY = y;
    this.fuseTicks = 1 + divide(Math.sqrt(across * across + down * down), FUSED_PIXELS_PER_TICK);
    this.dx = divide(across << FIXED_SHIFT, this.fuseTicks);
    this.dy = divide(down << FIXED_SHIFT, this.fuseTicks);
  }

  /** Flies for one tick. Returns true if its fuse ran out. */
  step(): boolean {
    if (this.fuseTicks > 0 && --this.fuseTicks === 0) {
      this.x = this.targetX;
      this.y = this.targetY;
      return true;
    }
    this.fixedX += this.dx;
    this.fixedY += this.dy;
    this.x = this.fixedX >> FIXED_SHIFT;
    this.y = this.fixedY >> FIXED_SHIFT;
    return false;
  }
}
