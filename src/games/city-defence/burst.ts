import { FIXED_SHIFT } from "rifle-range/engine";
import { BOMB_RADIUS, type Bomb } from "./bomb";

export const BURST_RADIUS = 22;

/** A burst burns for this long, and takes any bomb that falls into it meanwhile. */
export const BURST_TICKS = 12;

/** A bomb whose centre is this near touches the burst. */
export const BURST_REACH = BURST_RADIUS + BOMB_RADIUS;

/** The fireball of a shell. */
export class Burst {
  ticksLeft = 0;
  /** Its centre, in pixels. */
  x = 0;
  y = 0;
  /** The bombs that it has destroyed. */
  kills = 0;

  /** Starts to burn at a point. */
  ignite(x: number, y: number): void {
    this.ticksLeft = BURST_TICKS;
    this.x = x;
    this.y = y;
    this.kills = 0;
  }

  /** Whether any of a bomb is within its radius. */
  touches(bomb: Bomb): boolean {
    const across = (bomb.x >> FIXED_SHIFT) - this.x;
    const down = (bomb.y >> FIXED_SHIFT) - this.y;
    return across * across + down * down <= BURST_REACH * BURST_REACH;
  }
}
