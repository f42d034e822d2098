/** Stirs a number into a 32-bit hash, by the step of FNV-1a and a shift that spreads its high bits. */
export function stir(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x01000193);
  return mixed ^ (mixed >>> 15);
}

/** The identity that the save of a game takes when it goes on unranked, since its own has ended. */
export function sequelOf(id: number): number {
  return ~id;
}

/**
 * The 32-bit number that tells one game from every other, which its entry and its save both carry. A real host seeds
 * every boot by chance. A replay cannot, so the number also depends on the presses until it is first needed, and
 * avoids those that are stored.
 */
export class Identity {
  private presses = 0;

  /** Starts from a new game's seed, or takes the number of a saved game. */
  constructor(
    private readonly seed: number,
    private readonly isTaken: (id: number) => boolean,
    private id: number | undefined,
  ) {}

  /** The number. It never changes once it has been read. */
  get value(): number {
    if (this.id !== undefined) return this.id;
    let id = stir(stir(1, this.seed), this.presses);
    for (let tries = 1; this.isTaken(id); tries++) id = stir(id, tries);
    this.id = id;
    return id;
  }

  /** Notes what was pressed on one tick. The mask keeps the sum an integer, which is fast on XS. */
  step(pressed: number): void {
    this.presses = (this.presses * 31 + pressed + 1) & 0x1ffffff;
  }
}
