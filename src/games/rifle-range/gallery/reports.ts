// What a run says of itself: on its boards, in its ceremony, and as its result.
import type { Outcome } from "engine/game";
import { formatAccuracy } from "engine/text";
import { ART } from "../art";
import type { Player, Run } from "./run";
import { numberOf } from "./scenes";
import { STAGES } from "./stages";
import { STARS_PER_STAGE } from "./turn";

export const ALL_STARS = STARS_PER_STAGE * STAGES.length;

/** How many tries a player has left. */
export function describeTries(tries: number, playerName: string | undefined): string {
  if (tries === 0) return playerName ? `${playerName} is out!` : "That was your last try.";
  return `${playerName ? `${playerName} has` : "You have"} ${tries === 1 ? "one try" : `${tries} tries`} left.`;
}

/** What a player is told who comes back to a stage that was left half-played. */
export function describeForfeit({ cleared, tries, name }: Player): string[] {
  return [
    "Welcome back",
    `${STAGES[cleared].name} was left half-played,`,
    "and that costs a try.",
    describeTries(tries, name),
  ];
}

/** What a lone player is offered once the tries are gone. */
export function describeOffer({ score }: Player): string[] {
  return [
    "Out of tries",
    `Your final score is ${score}.`,
    "Go on to the ending, unranked,",
    "with as many tries as you like.",
  ];
}

/** The words of the ceremony. The cup goes to the winner, and is shared only in a dead heat. */
export function describeVictory(run: Run): string[] {
  const champion = run.isContest ? run.leader : run.players[0];
  const { score, stars, name } = champion ?? run.players[0];
  if (!champion) return ["Champions!", "It is a dead heat,", "so the cup is yours to share.", `${score} points each`];
  const tally = `${run.isUnranked ? "" : `${score} points, `}${stars} of ${ALL_STARS} stars`;
  return ["Champion!", "King Tusky gives up his crown,", `and the cup is ${name ? `${name}'s` : "yours"}.`, tally];
}

/** The result of a run. */
export function describeResult(run: Run): Outcome {
  return run.isContest ? describeContest(run) : describeLoneRun(run.players[0]);
}

/** The result for one player. */
function describeLoneRun({ score, hits, shots, stars, cleared, tries, isChampion }: Player): Outcome {
  const details = [
    isChampion ? `All ${STAGES.length} stages cleared` : `Out at ${numberOf(cleared)}, ${STAGES[cleared].name}`,
    formatAccuracy(hits, shots),
    `Stars: ${stars} of ${ALL_STARS}`,
  ];
  if (isChampion && tries === 0) details.push("The score stopped at your last try");
  return {
    headline: isChampion ? "Gallery champion!" : "The show is over",
    won: isChampion,
    picture: isChampion ? ART.gallery.championPicture : ART.missedPicture,
    rankedScore: score,
    details,
  };
}

/** The result for two, which says what decided it. */
function describeContest({ players, leader }: Run): Outcome {
  const [first, second] = players;
  const reason = first.cleared === second.cleared ? "Level on stages, and ahead on points" : "More stages cleared";
  const lines = players.map(
    ({ name, cleared, stars }) => `${name}: ${count(cleared, "stage")}, ${count(stars, "star")}`,
  );
  return {
    headline: leader ? `${leader.name} wins!` : "A dead heat!",
    won: true,
    picture: first.isChampion || second.isChampion ? ART.gallery.championPicture : ART.medalPicture,
    details: [leader ? reason : "Level on stages and on points", ...lines],
    standings: [
      { name: `${first.name}`, value: `${first.score}` },
      { name: `${second.name}`, value: `${second.score}` },
    ],
  };
}

/** A number of things, such as "1 star" or "2 stars". */
function count(number: number, thing: string): string {
  return `${number} ${thing}${number === 1 ? "" : "s"}`;
}
