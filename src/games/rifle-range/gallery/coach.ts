// Teaches the first level as it is played, one thing at a time.
import { FIXED_SHIFT, type Input } from "rifle-range/engine";
import type { Turn } from "./turn";

/** Each piece of advice stays for this many hits. */
const HITS_PER_LESSON = 3;

/** What the player should hear next, if anything. */
export function advise(turn: Turn, { isTouching, pointer }: Input): string | undefined {
  const { hits, hasSlow } = turn;
  if (hits < HITS_PER_LESSON) return isTouching ? adviseFinger(turn, pointer.down) : adviseButtons(turn);
  if (hits < 2 * HITS_PER_LESSON) return "Hits in a row win bullets back";
  if (hits < 3 * HITS_PER_LESSON) return "A streak multiplies your points";
  if (hits >= 4 * HITS_PER_LESSON || !hasSlow) return undefined;
  return isTouching ? "Tap Slow, below, for slow motion" : "Tap GO for slow motion";
}

/** The first lesson, for a player with buttons. */
function adviseButtons(turn: Turn): string {
  if (isLinedUp(turn)) return "Now SHOOT!";
  return turn.shots === 0 ? "Line up with LEFT and RIGHT" : "The rifle jumps. Line up again";
}

/** The first lesson, for a player who is touching. */
function adviseFinger(turn: Turn, isFingerDown: boolean): string {
  if (isFingerDown) return isLinedUp(turn) ? "Now lift to fire!" : "Slide until you are under a target";
  return turn.shots === 0
    ? "Slide a finger to aim, and lift it to fire"
    : "The rifle jumps. Slide again, or tap a target";
}

/** Whether something stands over the barrel. */
function isLinedUp({ figures, rifle }: Turn): boolean {
  for (let index = 0; index < figures.length; index++) {
    const figure = figures[index];
    if (figure.isSolid && Math.abs((figure.x >> FIXED_SHIFT) - rifle.x) <= figure.halfWidth) return true;
  }
  return false;
}
