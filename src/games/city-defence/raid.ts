import { TICKS_PER_SECOND } from "engine/clock";
import { frozen } from "engine/frozen";
import { divide } from "engine/maths";
import type { Random } from "engine/random";
import { BOMB_RADIUS, Bomb, MAX_SLANT } from "./bomb";

/** The most bombs in the sky at once. Any more wait for a place. */
export const MAX_BOMBS = 16;

/** Where bombs come in: just above the screen, at one of these columns. */
export const ENTRY_XS: readonly number[] = frozen([28, 72, 116, 160, 204, 248, 292]);
export const ENTRY_Y = -BOMB_RADIUS - 2;

/** One drop in so many is a pair, whose second bomb follows this many pixels above the first. */
const DROPS_PER_PAIR = 4;
const PAIR_GAP = 16;

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
const FIRST_BOMBS_PER_MINUTE = 22;
const TICKS_PER_EXTRA_BOMB = 112;

/** Speeds are fixed-point pixels a tick: the first is 24 pixels a second. */
const FIRST_SPEED = 102;
const TICKS_PER_EXTRA_SPEED = 180;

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

  /** Drops a bomb or a pair, if it is time. */
  step(ticks: number): void {
    if (this.wait > 0) {
      this.wait -= bombsPerMinute(ticks);
      return;
    }
    const leader = this.spareBomb();
    if (!leader) return;
    const random = this.random;
    const x = random.pick(ENTRY_XS);
    const slant = random.between(-MAX_SLANT, MAX_SLANT);
    this.drop(leader, x, ENTRY_Y, slant, ticks);
    const follower = random.below(DROPS_PER_PAIR) === 0 ? this.spareBomb() : null;
    if (follower) this.drop(follower, x - slant * (PAIR_GAP >> 1), ENTRY_Y - PAIR_GAP, slant, ticks);
  }

  /** Lets one bomb go, and lengthens the wait by an uneven amount, so that the drops have no beat. */
  private drop(bomb: Bomb, x: number, y: number, slant: number, ticks: number): void {
    bomb.drop(x, y, slant, bombSpeed(ticks));
    this.wait += (TICKS_PER_MINUTE >> 1) + this.random.below(TICKS_PER_MINUTE);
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
