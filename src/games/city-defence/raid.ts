import { divide, frozen, type Random, TICKS_PER_SECOND } from "rifle-range/engine";
import { BOMB_RADIUS, Bomb, MAX_SLANT } from "./bomb";

/** The most bombs in the sky at once. Any more wait for a place. */
export const MAX_BOMBS = 14;

/** Where bombs come in: just above the screen, at one of these columns. */
export const ENTRY_XS: readonly number[] = frozen([40, 80, 120, 160, 200, 240, 280]);
export const ENTRY_Y = -BOMB_RADIUS - 2;

/** Bombs come in sticks, in single file and this many rows apart. One bomb in so many has another behind it. */
export const LONGEST_STICK = 3;
const STICK_GAP = 16;
const BOMBS_PER_FOLLOWER = 4;

/** No bomb is ever above this row. */
export const HIGHEST_BOMB_Y = ENTRY_Y - (LONGEST_STICK - 1) * STICK_GAP;

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
const SHORTEST_WAIT = TICKS_PER_MINUTE >> 3;
const LONGEST_WAIT = 2 * TICKS_PER_MINUTE - SHORTEST_WAIT;
const FIRST_BOMBS_PER_MINUTE = 24;
const TICKS_PER_EXTRA_BOMB = 150;

/** Speeds are fixed-point pixels a tick: the first is 24 pixels a second. */
const FIRST_SPEED = 102;
const TICKS_PER_EXTRA_SPEED = 110;

/** How many bombs come in a minute, some ticks into the raid. It rises for ever. */
export function bombsPerMinute(ticks: number): number {
  return FIRST_BOMBS_PER_MINUTE + divide(ticks, TICKS_PER_EXTRA_BOMB);
}

/** How fast a new bomb falls, some ticks into the raid. It rises for ever. */
export function bombSpeed(ticks: number): number {
  return FIRST_SPEED + divide(ticks, TICKS_PER_EXTRA_SPEED);
}

/** The attack: it decides when, where and how each bomb is dropped. */
export class Raid {
  readonly bombs: readonly Bomb[] = Array.from({ length: MAX_BOMBS }, () => new Bomb());
  /** The next drop comes when this runs out. Each tick takes off the bombs a minute, and each bomb adds about a minute. */
  private wait = TICKS_PER_MINUTE >> 2;
  private lastUsed = 0;

  /** Prepares a raid with an empty sky. */
  constructor(private readonly random: Random) {}

  /** Drops a stick of bombs, if it is time. */
  step(ticks: number): void {
    if (this.wait > 0) {
      this.wait -= bombsPerMinute(ticks);
      return;
    }
    const random = this.random;
    const x = random.pick(ENTRY_XS);
    const slant = random.between(-MAX_SLANT, MAX_SLANT);
    for (let behind = 0; behind < LONGEST_STICK * STICK_GAP; behind += STICK_GAP) {
      const bomb = this.spareBomb();
      if (!bomb) return;
      bomb.drop(x - slant * (behind >> 1), ENTRY_Y - behind, slant, bombSpeed(ticks));
      // The wait grows by an uneven amount, so that the drops have no beat.
      this.wait += random.between(SHORTEST_WAIT, LONGEST_WAIT);
      if (random.below(BOMBS_PER_FOLLOWER) !== 0) return;
    }
  }

  /** A bomb that is not falling, or null. They are taken in rotation, which leaves a wreck time to fade. */
  private spareBomb(): Bomb | null {
    for (let tries = 0; tries < MAX_BOMBS; tries++) {
      this.lastUsed = (this.lastUsed + 1) % MAX_BOMBS;
      const bomb = this.bombs[this.lastUsed];
      if (!bomb.isFalling) return bomb;
    }
    return null;
  }
}
