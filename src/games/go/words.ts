import { frozen, type Outcome, type Question } from "rifle-range/engine";
import { ART } from "./art";
import type { Refusal } from "./history";
import { formatHalves, KOMI_HALVES, MAX_PLIES } from "./match";
import { BLACK, nameOf, opponentOf, PASS, type Side, WHITE } from "./point";
import type { Rules } from "./rules";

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
export function resignQuestion(rules: Rules): Question {
  const text = `This ends the game, and ${playerName(rules, winnerByResignation(rules))} wins.`;
  return { title: "Resign?", text, no: "Keep playing", yes: "Yes, resign" };
}

/** Asked before the count is made final. */
export function acceptQuestion(rules: Rules): Question {
  const text = `This ends the game. With these groups dead, the winner is ${describeLead(rules)}.`;
  return { title: "Accept the score?", text, no: "Back to the count", yes: "Yes, end the game" };
}

/** What a side is called: by its colour, unless the computer plays. */
export function playerName({ computerSide }: Rules, side: Side): string {
  return computerSide === null ? COLOUR_NAMES[side] : side === computerSide ? "Moss" : "You";
}

/** Says why a point may not be played. */
export function describeRefusal(point: number, refusal: Refusal): string {
  return `${nameOf(point)} ${REFUSALS[refusal]}`;
}

/** Says what has just happened, and what comes next. */
export function describePhase(rules: Rules): string {
  const { phase, match, outlook } = rules;
  if (phase === "replaying") return "Setting out the stones…";
  if (phase === "marking") {
    return `${match.history.isFull ? `${MAX_PLIES} moves` : "Two passes"}. Mark the dead groups, then finish.`;
  }
  if (match.isCounting) return "Counting…";
  const news = describeLastMove(rules);
  if (!rules.isPlayersTurn) return `${news}Moss is thinking…`;
  if (outlook.legal.first() < 0) return "No legal move is left. Pass, from the menu.";
  const prompt = rules.computerSide === null ? `${COLOUR_NAMES[match.turn]} to play.` : "Your move.";
  if (match.awaitsSecondPass) return `${news}Pass too, or play a stone.`;
  const isAtari = outlook.isDone && outlook.inAtari.meets(match.board.stones[match.turn]);
  return `${news}${isAtari ? "Atari! " : ""}${prompt}`;
}

/** The last move as a sentence, or nothing before the first. */
function describeLastMove(rules: Rules): string {
  const { history, board, turn, awaitsSecondPass } = rules.match;
  if (history.length === 0) return "";
  const who = playerName(rules, opponentOf(turn));
  if (history.lastMove === PASS) return awaitsSecondPass ? `${who} passed. ` : "Play goes on. ";
  const taken = board.captured.count();
  return `${who} ${taken > 0 ? `took ${taken} at` : "played"} ${nameOf(history.lastMove)}. `;
}

/** Who is ahead, and by how much. */
function describeLead({ halves }: Rules): string {
  const lead = halves[BLACK] - halves[WHITE];
  return `${COLOUR_NAMES[lead > 0 ? BLACK : WHITE]} by ${formatHalves(Math.abs(lead))}`;
}

/** Three notes: the move or the margin, the komi, and whether a win is ranked. */
export function describeStanding(rules: Rules): string[] {
  const { match, phase, computerSide } = rules;
  return [
    phase === "marking" ? describeLead(rules) : `Move ${match.history.length + (match.isCounting ? 0 : 1)}`,
    `Komi ${formatHalves(KOMI_HALVES)}`,
    computerSide === null ? "Two players" : match.hasUndone ? "Not ranked" : "Ranked game",
  ];
}

/** The end of a game that was counted. Only a win against the computer with no undo is ranked. */
export function countedOutcome(rules: Rules): Outcome {
  const { match, computerSide, halves } = rules;
  const lead = halves[BLACK] - halves[WHITE];
  const margin = Math.abs(lead);
  const winner = lead > 0 ? BLACK : WHITE;
  const details = [
    `Black: ${match.area.of(BLACK)} points`,
    `White: ${match.area.of(WHITE)} + ${formatHalves(KOMI_HALVES)} komi = ${formatHalves(halves[WHITE])}`,
    `${COLOUR_NAMES[winner]} wins by ${formatHalves(margin)} after ${match.history.length} moves`,
  ];
  const beatComputer = computerSide === opponentOf(winner);
  if (beatComputer && match.hasUndone) details.push("A win with undo is not ranked");
  return { ...outcomeOf(rules, winner, details), rankedScore: beatComputer && !match.hasUndone ? margin : undefined };
}

/** Who wins if a player gives up: the computer, or of two players, the one who is not to move. */
function winnerByResignation({ match, computerSide }: Rules): Side {
  return computerSide ?? opponentOf(match.turn);
}

/** The end of a game that a player gave up. */
export function resignedOutcome(rules: Rules): Outcome {
  const winner = winnerByResignation(rules);
  return outcomeOf(rules, winner, [
    `${playerName(rules, opponentOf(winner))} resigned at move ${rules.match.history.length + 1}`,
  ]);
}

/** The headline and the picture for a winner. */
function outcomeOf(rules: Rules, winner: Side, details: readonly string[]): Outcome {
  const { computerSide } = rules;
  const won = winner !== computerSide;
  const headline = won && computerSide !== null ? "You win!" : `${playerName(rules, winner)} wins!`;
  return {
    headline,
    won,
    details,
    picture: computerSide === null ? ART.cover : won ? ART.wonPicture : ART.lostPicture,
  };
}
