/** The city is a row of blocks of this width. */
export const BLOCK_WIDTH = 32;
export const BLOCK_COUNT = 10;

/** The city falls to this many bombs. */
export const HITS_TO_FALL = 5;

/** The two middle blocks are the cannon's fort, which no bomb can wreck. */
const FORT_BLOCKS = 0b0000110000;

/** The city, and the harm done to it. */
export class City {
  hits = 0;
  hasFallen = false;
  /** One bit for each block in ruins, from the left. */
  ruins = 0;

  /** Takes a bomb at some column. Every hit shows, for it wrecks the nearest block that still stands. */
  strike(x: number): void {
    let nearest = 0;
    let shortest = BLOCK_COUNT * BLOCK_WIDTH;
    for (let block = 0; block < BLOCK_COUNT; block++) {
      const distance = Math.abs(block * BLOCK_WIDTH + (BLOCK_WIDTH >> 1) - x);
      if (distance >= shortest || !this.canBeWrecked(block)) continue;
      nearest = block;
      shortest = distance;
    }
    this.ruins |= 1 << nearest;
    this.hasFallen = ++this.hits >= HITS_TO_FALL;
  }

  /** Whether a block is neither a ruin nor the fort. */
  canBeWrecked(block: number): boolean {
    return ((this.ruins | FORT_BLOCKS) & (1 << block)) === 0;
  }
}
