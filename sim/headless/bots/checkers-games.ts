import { Random } from "engine/random";
import { Computer, type Strength } from "games/checkers/computer";
import { checkersDefinition } from "games/checkers/definition";
import { CheckersGame } from "games/checkers/game";
import { MAX_PLIES, Match } from "games/checkers/match";
import type { Move } from "games/checkers/position";
import { writeSave } from "games/checkers/save";
import { Handheld } from "sim/headless/handheld";
import { storeWithSave } from "sim/headless/saved-game";
import { openFrontPage } from "sim/headless/tour";

/** With a draw this many plies away, a stalling player moves a man. */
const STALLING_MARGIN_PLIES = 6;

/** The move that the computer would make, with all its thinking done at once. */
export function moveOf(match: Match, strength: Strength, random: Random): Move {
  const computer = new Computer(match, strength, random);
  for (;;) {
    const move = computer.think();
    if (move) return move;
  }
}

/** A move that puts off the end: it offers no capture, and saves the men's moves for when a draw is near. */
function stallingMove(match: Match, random: Random): Move {
  const { position } = match;
  const wantsKing = match.pliesToDraw > STALLING_MARGIN_PLIES;
  const rated = position.moves().map((move) => {
    const after = position.after(move);
    const isKing = ((position.kings >> move[0]) & 1) === 1;
    const harm = 8 * match.occurrences(after) + (after.jumpers() ? 4 : 0) + (isKing === wantsKing ? 0 : 2);
    return { move, harm: harm + random.below(2) };
  });
  random.shuffle(rated);
  return rated.reduce((best, each) => (each.harm < best.harm ? each : best)).move;
}

/** A game that is one move each from the limit. Its long runs of kings' moves are the slowest to load. */
export function longestMatch(): Match {
  for (let seed = 1; ; seed++) {
    const random = new Random(seed);
    const match = new Match();
    while (!match.ending && match.plies < MAX_PLIES - 2) match.play(stallingMove(match, random));
    if (!match.ending) return match;
  }
}

/** A handheld on which Continue has just been chosen, with some saved bytes. */
export function continuing(bytes: Uint8Array, modeId: string, blind = false): Handheld {
  return openFrontPage(
    new Handheld({ store: storeWithSave(checkersDefinition, modeId, bytes), blind }),
    checkersDefinition.id,
  )
    .tap("SHOOT")
    .run(1);
}

/** A handheld that has finished loading a match. */
export function resumed(match: Match, modeId: string): Handheld {
  const handheld = continuing(writeSave(match, false), modeId);
  return handheld.runUntil(() => handheld.gameAs(CheckersGame).rules.phase.name !== "loading");
}
