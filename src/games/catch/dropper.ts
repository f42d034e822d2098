import { frozen, type Random } from "rifle-range/engine";
import { WALK_PIXELS } from "./basket";
import { type Bonus, type Item, LOOKS } from "./item";
import { LEFTMOST_X, RIGHTMOST_X } from "./layout";
import type { Level } from "./levels";

/** Walking from one item to the next always leaves this long to spare. */
export const SPARE_TICKS = 8;

/** How many ordinary items fall between two bonuses. */
export const FEWEST_BETWEEN_BONUSES = 9;
export const MOST_BETWEEN_BONUSES = 15;

const ALL_BONUSES: readonly Bonus[] = frozen(["life", "wide", "slow"]);
const TIMED_BONUSES: readonly Bonus[] = frozen(["wide", "slow"]);

/**
 * Decides when and where items fall. It plans when each one reaches the basket, not when it starts,
 * so the time to walk from one to the next holds even when gravity changes between them.
 */
export class Dropper {
  /** Ticks until the next item should reach the basket. */
  private ticksToArrival = 0;
  /** How long after the last item that is. */
  private gapTicks = 0;
  private lastX = 0;
  private lastLook = 0;
  private itemsBeforeBonus: number;

  /** Plans the first bonus. */
  constructor(private readonly random: Random) {
    this.itemsBeforeBonus = random.between(FEWEST_BETWEEN_BONUSES, MOST_BETWEEN_BONUSES);
  }

  /** Starts on an empty sky. The first item falls at once, within reach of a basket at `x`. */
  begin(level: Level, x: number): void {
    this.ticksToArrival = this.gapTicks = level.fallTicks;
    this.lastX = x;
  }

  /** Moves on one tick, and says whether an item must start now. */
  step(level: Level): boolean {
    return --this.ticksToArrival <= level.fallTicks;
  }

  /** Sends an item down within a walk of the last, and plans the next. */
  drop(item: Item, level: Level, mayGiveLife: boolean): void {
    const { random, lastX } = this;
    const walk = (this.gapTicks - SPARE_TICKS) * WALK_PIXELS;
    this.lastX = random.between(Math.max(LEFTMOST_X, lastX - walk), Math.min(RIGHTMOST_X, lastX + walk));
    this.lastLook = (this.lastLook + random.between(1, LOOKS - 1)) % LOOKS;
    item.drop(this.lastX, level.gravity, this.lastLook, this.nextBonus(mayGiveLife));
    const spread = level.gapTicks >> 2;
    this.gapTicks = random.between(level.gapTicks - spread, level.gapTicks + spread);
    this.ticksToArrival = level.fallTicks + this.gapTicks;
  }

  /** The bonus that the next item is, if it is time for one. */
  private nextBonus(mayGiveLife: boolean): Bonus | null {
    if (this.itemsBeforeBonus-- > 0) return null;
    this.itemsBeforeBonus = this.random.between(FEWEST_BETWEEN_BONUSES, MOST_BETWEEN_BONUSES);
    return this.random.pick(mayGiveLife ? ALL_BONUSES : TIMED_BONUSES);
  }
}
