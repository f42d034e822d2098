import { FIXED_ONE } from "engine/maths";
import { LEFT_BOUNCE_X, RIGHT_BOUNCE_X } from "games/city-defence/bomb";
import { BURST_REACH } from "games/city-defence/burst";
import { CityDefenceGame } from "games/city-defence/game";
import { PIVOT_X, PIVOT_Y, ROOFTOPS_Y } from "games/city-defence/layout";
import type { Handheld } from "sim/headless/handheld";
import { REACTION_TICKS, Reaction } from "sim/headless/reaction";

/** A place on the screen, in pixels. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A bomb as it was 250 ms ago, in the rules' fixed point. */
export interface SeenBomb {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

/** Where a bomb will be some ticks from now, allowing for the age of the sighting and for one bounce. */
export function foresee(bomb: SeenBomb, ticks: number): Spot {
  const flight = REACTION_TICKS + ticks;
  const x = bomb.x + bomb.dx * flight;
  const bounced = x < LEFT_BOUNCE_X ? 2 * LEFT_BOUNCE_X - x : x > RIGHT_BOUNCE_X ? 2 * RIGHT_BOUNCE_X - x : x;
  return { x: bounced / FIXED_ONE, y: (bomb.y + bomb.dy * flight) / FIXED_ONE };
}

/** The ticks from now until a bomb reaches the city. */
export function ticksToLand(bomb: SeenBomb): number {
  return (ROOFTOPS_Y * FIXED_ONE - bomb.y) / bomb.dy - REACTION_TICKS;
}

/** The angle of the barrel that faces a spot. */
export function bearingOf({ x, y }: Spot): number {
  return Math.round((Math.atan2(x - PIVOT_X, PIVOT_Y - y) * 180) / Math.PI);
}

/** How far a spot is from the cannon's pivot. */
export function rangeOf({ x, y }: Spot): number {
  return Math.hypot(x - PIVOT_X, y - PIVOT_Y);
}

/** Whether a burst at a spot, some ticks from now, would take a bomb with a few pixels to spare. */
export function wouldTake(spot: Spot, ticks: number, bomb: SeenBomb): boolean {
  const { x, y } = foresee(bomb, ticks);
  return Math.hypot(x - spot.x, y - spot.y) < BURST_REACH - 3 && y < ROOFTOPS_Y;
}

/** A player's view of the sky: only the bombs that are on screen, and 250 ms late. */
export class Sight {
  private readonly reaction = new Reaction<SeenBomb[]>();

  /** Watches the game on a handheld. */
  constructor(private readonly handheld: Handheld) {}

  /** The bombs, the most urgent first. Call it once a tick. */
  look(): SeenBomb[] {
    const { bombs } = this.handheld.gameAs(CityDefenceGame).rules.raid;
    const now = bombs.filter((bomb) => bomb.isFalling && bomb.y >= 0).map(({ x, y, dx, dy }) => ({ x, y, dx, dy }));
    return (this.reaction.delay(now) ?? []).sort((a, b) => ticksToLand(a) - ticksToLand(b));
  }
}
