import type { Random } from "engine/random";
import { makeSlices } from "games/go/costs";
import { Match } from "games/go/match";
import { PASS } from "games/go/point";
import { PointSet } from "games/go/point-set";

/** The points of a set, in reading order. */
export function pointsOf(set: PointSet): number[] {
  const rest = new PointSet().copy(set);
  return Array.from({ length: set.count() }, () => rest.take());
}

/** Any legal move, or a pass if there is none. A player that spares its eyes lives longer, and lets the game end. */
export function randomMove(match: Match, random: Random, sparesEyes: boolean): number {
  const { empty, stones } = match.board;
  const choices = new PointSet().copy(empty);
  if (sparesEyes) choices.drop(new PointSet().enclosedBy(stones[match.turn]));
  const points = pointsOf(choices);
  random.shuffle(points);
  return points.find((point) => match.refusalOf(point) === null) ?? PASS;
}

/** A match of random moves, as long as asked. Both sides fill their own eyes, so whole boards are captured. */
export function randomMatch(random: Random, plies: number): Match {
  const match = new Match(makeSlices());
  while (match.history.length < plies) match.play(randomMove(match, random, false));
  return match;
}
