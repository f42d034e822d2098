/** Seeded random numbers (xorshift32): the same on every host, and all in 32-bit integers. */
export class Random {
  /** The whole state. Store it, and set it again, to carry a sequence on. */
  state: number;

  /** Starts the sequence for a seed. */
  constructor(seed: number) {
    // Scrambled, so that neighbouring seeds do not open alike. Xorshift would never leave zero.
    let mixed = Math.imul(seed ^ (seed >> 16) ^ 0x5bd1e995, 0x45d9f3b);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
    this.state = mixed ^ (mixed >>> 13) || 1;
  }

  /** The next number, from 0 to 2^31 - 1. */
  next(): number {
    let bits = this.state;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.state = bits;
    return (bits >> 1) & 0x7fffffff;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return this.next() % count;
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + (this.next() % (high - low + 1));
  }

  /** One of the choices. */
  pick<T>(choices: readonly T[]): T {
    return choices[this.next() % choices.length];
  }

  /** Puts an array, plain or typed, into a random order. */
  shuffle<T>(items: { length: number; [index: number]: T }): void {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = items[last];
      items[last] = items[other];
      items[other] = held;
    }
  }
}
