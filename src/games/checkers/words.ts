import { frozen, type Outcome, type Question } from "rifle-range/engine";
import { ART } from "./art";
import type { Chooser } from "./chooser";
import type { Match } from "./match";
import type { Player, Players } from "./players";
import { capturesOf, type Move, type Position, RED, WHITE } from "./position";
import type { Rules } from "./rules";

/** What the chalkboard says: a headline, and up to three more lines of about 12 letters. */
export type Message = readonly string[];

export const MESSAGES = frozen({
  loading: ["One moment", "Setting out", "the pieces"],
  mustJump: ["Not that", "If you can", "jump, then", "you must."],
  blocked: ["Not that", "That piece", "is blocked."],
  unreachable: ["Not there", "Touch a", "piece that", "can move."],
});

/** What is asked before the first undo against the computer. */
export const UNDO_QUESTION: Question = frozen({
  title: "Undo?",
  text: "An undo takes this game out of the ranking. You can still win, but not for a place in the scores.",
  no: "Play on, ranked",
  yes: "Undo, and play unranked",
});

/** Why a game ended, in lines for the chalkboard. */
const REASONS = frozen({
  "no piece": ["Every piece", "is taken."],
  "no move": ["Every piece", "is blocked."],
  repetition: ["One position", "came up", "three times."],
  "no progress": ["No progress", "in 40 moves."],
  "too long": ["200 moves", "is the limit."],
});

/** Writes a number of moves. */
export function formatMoves(moves: number): string {
  return moves === 1 ? "1 move" : `${moves} moves`;
}

/** Asks the side to move for its choice. */
export function prompt(position: Position, players: Players, { index, moves }: Chooser): Message {
  const headline = players[WHITE].strength ? "Your turn" : `${players[position.turn].name}'s turn`;
  const place = moves.length === 1 ? "" : `${index + 1} of ${moves.length}`;
  if (position.jumpers()) return [headline, "You must", "jump!", place];
  return place ? [headline, "Choice", place] : [headline, "Only one", "way to go"];
}

/** What is said while a move is made: nothing, unless it takes several pieces. */
function cheer(move: Move): Message {
  const hops = move.length - 1;
  return hops === 1 ? [] : [`${hops} at once!`];
}

/** What the computer is doing: thinking, until it has a move to show. */
export function commentary({ name }: Player, move: Move | null): Message {
  return move ? [name, capturesOf(move) ? "will jump!" : "will move"] : [name, "is thinking…"];
}

/** Why pointing at a square found no move. */
export function refusal(position: Position, square: number): Message {
  if (position.jumpers()) return MESSAGES.mustJump;
  return (position.piecesOf(position.turn) >> square) & 1 ? MESSAGES.blocked : MESSAGES.unreachable;
}

/** Who won a finished game, and why. */
export function verdict({ winner, ending, position }: Match, players: Players): Message {
  if (winner === null) return ["A draw", ...REASONS[ending ?? "too long"]];
  const headline = winner === RED && players[WHITE].strength ? "You win!" : `${players[winner].name} wins!`;
  return [headline, ...REASONS[position.piecesOf(position.turn) ? "no move" : "no piece"]];
}

/** What the chalkboard says of a phase. */
export function messageOf({ phase, match, players }: Rules): Message {
  if (phase.name === "loading") return MESSAGES.loading;
  if (phase.name === "choosing") return prompt(match.position, players, phase.chooser);
  if (phase.name === "moving") return cheer(phase.flight.move);
  if (phase.name === "over") return verdict(match, players);
  return commentary(players[WHITE], phase.name === "showing" ? phase.move : null);
}

/** The result of a finished game. Only a win against the computer, with no undo, is ranked. */
export function outcomeOf(match: Match, players: Players, hasUndone: boolean): Outcome {
  const { winner, position, moves } = match;
  const [headline, ...reason] = verdict(match, players);
  const won = winner !== null && !players[winner].strength;
  const hasBeatenComputer = won && players[WHITE].strength !== undefined;
  const details = [
    reason.join(" "),
    `${players[RED].name} took ${position.takenBy(RED)}, and ${players[WHITE].name} took ${position.takenBy(WHITE)}.`,
    `The game lasted ${formatMoves(moves)}.`,
  ];
  if (hasBeatenComputer && hasUndone) details.push("Win without undo to be ranked.");
  const rankedScore = hasBeatenComputer && !hasUndone ? moves : undefined;
  return { headline, won, details, picture: won ? ART.victory : ART.cover, rankedScore };
}
