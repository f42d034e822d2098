/** A person's reaction time: 250 ms. */
export const REACTION_TICKS = 15;

/** Hands back what it was given 250 ms earlier, so that a bot acts on a picture as old as a player's. */
export class Reaction<T> {
  private readonly seen: T[] = [];

  /** Takes this tick's view of the game. Returns the one from 250 ms ago, or undefined until there is one. */
  delay(view: T): T | undefined {
    this.seen.push(view);
    return this.seen.length > REACTION_TICKS ? this.seen.shift() : undefined;
  }
}
