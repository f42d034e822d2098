import { COBALT, RUBY } from "./brick";

/** The ball speeds up at these hits of the paddle. */
const FIRST_SPEED_UP_HITS = 4;
const SECOND_SPEED_UP_HITS = 12;

/** There are four speed-ups: those two, and one for each kind of brick in the upper rows. */
export const TOP_GEAR = 4;

/** What each one adds to the speed, in 256ths of a pixel a tick. */
export const SPEED_PER_GEAR = 104;

/** What has happened since the serve, as far as it makes the ball faster. */
export class Rally {
  /** Hits of the paddle. */
  hits = 0;
  private hasReachedCobalt = false;
  private hasReachedRuby = false;

  /** How many speed-ups have been earned, from 0 to `TOP_GEAR`. */
  get gear(): number {
    const forHits = this.hits >= SECOND_SPEED_UP_HITS ? 2 : this.hits >= FIRST_SPEED_UP_HITS ? 1 : 0;
    return forHits + (this.hasReachedCobalt ? 1 : 0) + (this.hasReachedRuby ? 1 : 0);
  }

  /** Starts again, for a new serve. */
  reset(): void {
    this.hits = 0;
    this.hasReachedCobalt = this.hasReachedRuby = false;
  }

  /** Notes that the ball itself hit a kind of brick. */
  noteBrick(brick: number): void {
    if (brick === COBALT) this.hasReachedCobalt = true;
    else if (brick === RUBY) this.hasReachedRuby = true;
  }
}
