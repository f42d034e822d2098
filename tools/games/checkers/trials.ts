import { Random } from "engine/random";
import { Chooser } from "games/checkers/chooser";
import type { Strength } from "games/checkers/computer";
import { Match } from "games/checkers/match";
import type { Move } from "games/checkers/position";
import { turnsTo } from "sim/headless/bots/checkers";
import { moveOf } from "sim/headless/bots/checkers-games";

const RANDOM_OPENING_PLIES = 4;

/** How a series of games between two strengths went. */
export interface Series {
  /** The games that the first strength won, and that it lost. */
  readonly wins: number;
  readonly losses: number;
  /** The mean number of presses with which a player would have made the same moves. */
  readonly pressesPerMove: number;
}

/** The fewest presses that make a move, SHOOT included. */
export function pressesFor(match: Match, move: Move): number {
  return Math.abs(turnsTo(new Chooser(match), move)) + 1;
}

/** Plays two strengths against each other. Each random opening is played twice, with the colours swapped. */
export function playSeries(first: Strength, second: Strength, games: number): Series {
  let wins = 0;
  let losses = 0;
  let presses = 0;
  let plies = 0;
  for (let game = 0; game < games; game++) {
    const random = new Random(game >> 1);
    const firstSide = game & 1;
    const match = new Match();
    while (match.plies < RANDOM_OPENING_PLIES) match.play(random.pick(match.position.moves()));
    while (!match.ending) {
      const move = moveOf(match, match.position.turn === firstSide ? first : second, random);
      presses += pressesFor(match, move);
      plies++;
      match.play(move);
    }
    if (match.winner === firstSide) wins++;
    else if (match.winner !== null) losses++;
  }
  return { wins, losses, pressesPerMove: presses / plies };
}
