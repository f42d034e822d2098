import { frozen } from "engine/frozen";
import type { Outcome, Question } from "engine/game";
import { ART } from "./art";
import type { Contest } from "./contest";
import type { Refusal } from "./history";
import { formatHalves, KOMI_HALVES, MAX_PLIES, type Match } from "./match";
import { BLACK, nameOf, opponentOf, PASS, type Side, WHITE } from "./point";

const COLOUR_NAMES: readonly string[] = frozen(["Black", "White"]);

const REFUSALS: Readonly<Record<Refusal, string>> = frozen({
  occupied: "already has a stone.",
  suicide: "is suicide: it would have no liberty.",
  ko: "is ko: play somewhere else first.",
  superko: "would repeat an earlier position.",
});

/** Asked before the first undo of a ranked game. */
export const UNDO_QUESTION: Question = frozen({
  title: "Undo?",
  text: "Taking back a move takes this game out of the ranking, even if you go on to win.",
  no: "Keep my move",
  yes: "Undo, and play unranked",
});

/** Asked before a player gives up. */
export function resignQuestion(contest: Contest): Question {
  const text = `This ends the game, and ${playerName(contest, winnerByResignation(contest))} wins.`;
  return { title: "Resign?", text, no: "Keep playing", yes: "Yes, resign" };
}

/** Asked before the count is made final. */
export function acceptQuestion({ match }: Contest): Question {
  const text = `This ends the game. With these groups dead, the winner is ${describeLead(match.measure())}.`;
  return { title: "Accept the score?", text, no: "Back to the count", yes: "Yes, end the game" };
}

/** What a side is called: by its colour, unless the computer plays. */
export function playerName({ computerSide }: Contest, side: Side): string {
  return computerSide === null ? COLOUR_NAMES[side] : side === computerSide ? "Moss" : "You";
}

/** Says why a point may not be played. */
export function describeRefusal(point: number, refusal: Refusal): string {
  return `${nameOf(point)} ${REFUSALS[refusal]}`;
}

/** Says what has just happened, and what comes next. */
export function describePhase(contest: Contest): string {
  const { phase, match, outlook } = contest;
  if (phase === "replaying") return "Setting out the stones…";
  if (phase === "marking") {
    return `${match.history.isFull ? `${MAX_PLIES} moves` : "Two passes"}. Mark the dead groups, then finish.`;
  }
  if (match.isCounting) return "Counting…";
  const news = describeLastMove(contest);
  if (!contest.isPlayersTurn) return `${news}Moss is thinking…`;
  if (outlook.legal.first() < 0) return "No legal move is left. Pass, from the menu.";
  const prompt = contest.computerSide === null ? `${COLOUR_NAMES[match.turn]} to play.` : "Your move.";
  if (match.awaitsSecondPass) return `${news}Pass too, or play a stone.`;
  const isAtari = outlook.isDone && outlook.inAtari.meets(match.board.stones[match.turn]);
  return `${news}${isAtari ? "Atari! " : ""}${prompt}`;
}

/** The last move as a sentence, or nothing before the first. */
function describeLastMove(contest: Contest): string {
  const { history, board, turn, awaitsSecondPass } = contest.match;
  if (history.length === 0) return "";
  const who = playerName(contest, opponentOf(turn));
  if (history.lastMove === PASS) return awaitsSecondPass ? `${who} passed. ` : "Play goes on. ";
  const taken = board.captured.count();
  return `${who} ${taken > 0 ? `took ${taken} at` : "played"} ${nameOf(history.lastMove)}. `;
}

/** Who is ahead in a measured match, and by how much. */
function describeLead(match: Match): string {
  const lead = match.halvesOf(BLACK) - match.halvesOf(WHITE);
  return `${COLOUR_NAMES[lead > 0 ? BLACK : WHITE]} by ${formatHalves(Math.abs(lead))}`;
}

/** Three notes: the move or the margin, the komi, and whether a win is ranked. The match must be measured. */
export function describeStanding({ match, phase, computerSide }: Contest): string[] {
  return [
    phase === "marking" ? describeLead(match) : `Move ${match.history.length + (match.isCounting ? 0 : 1)}`,
    `Komi ${formatHalves(KOMI_HALVES)}`,
    computerSide === null ? "Two players" : match.hasUndone ? "Not ranked" : "Ranked game",
  ];
}

/** The end of a game that was counted. Only a win against the computer with no undo is ranked. */
export function countedOutcome(contest: Contest): Outcome {
  const { match, computerSide } = contest;
  const lead = match.measure().halvesOf(BLACK) - match.halvesOf(WHITE);
  const margin = Math.abs(lead);
  const winner = lead > 0 ? BLACK : WHITE;
  const details = [
    `Black: ${match.area.of(BLACK)} points`,
    `White: ${match.area.of(WHITE)} + ${formatHalves(KOMI_HALVES)} komi = ${formatHalves(match.halvesOf(WHITE))}`,
    `${COLOUR_NAMES[winner]} wins by ${formatHalves(margin)} after ${match.history.length} moves`,
  ];
  const beatComputer = computerSide === opponentOf(winner);
  if (beatComputer && match.hasUndone) details.push("A win with undo is not ranked");
  return { ...outcomeOf(contest, winner, details), rankedScore: beatComputer && !match.hasUndone ? margin : undefined };
}

/** Who wins if a player gives up: the computer, or of two players, the one who is not to move. */
function winnerByResignation({ match, computerSide }: Contest): Side {
  return computerSide ?? opponentOf(match.turn);
}

/** The end of a game that a player gave up. */
export function resignedOutcome(contest: Contest): Outcome {
  const winner = winnerByResignation(contest);
  return outcomeOf(contest, winner, [
    `${playerName(contest, opponentOf(winner))} resigned at move ${contest.match.history.length + 1}`,
  ]);
}

/** The headline and the picture for a winner. */
function outcomeOf(contest: Contest, winner: Side, details: readonly string[]): Outcome {
  const { computerSide } = contest;
  const won = winner !== computerSide;
  const headline = won && computerSide !== null ? "You win!" : `${playerName(contest, winner)} wins!`;
  return {
    headline,
    won,
    details,
    picture: computerSide === null ? ART.cover : won ? ART.wonPicture : ART.lostPicture,
  };
}
