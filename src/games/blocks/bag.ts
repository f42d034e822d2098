import type { Random } from "rifle-range/engine";
import { KINDS } from "./shapes";

/** Deals all seven kinds in a shuffled order, and then shuffles again, so that no kind is ever long in coming. */
export class Bag {
  private readonly kinds: number[] = Array.from({ length: KINDS }, (_, kind) => kind);
  private left = 0;

  /** Shuffles with the game's random numbers. */
  constructor(private readonly random: Random) {}

  /** The next kind. */
  deal(): number {
    if (this.left === 0) {
      this.random.shuffle(this.kinds);
      this.left = KINDS;
    }
    return this.kinds[--this.left];
  }
}
