// What the Gallery says: on its signs, in its ceremony, and as its result. Each is put together once, as it comes up.
import { formatAccuracy, type Outcome, type SignWords } from "rifle-range/engine";
import { ART } from "../art";
import { LEVELS } from "./levels";
import type { Player, Rules, Ticket } from "./rules";
import { numberOf, sceneOf } from "./scenes";
import { STAR_PERCENT, STARS_PER_LEVEL, type Turn } from "./turn";

export const ALL_STARS = STARS_PER_LEVEL * LEVELS.length;

/** Who plays or where, and a level's number and name. */
export function describeLevel({ levelIndex, playerName }: Ticket): string {
  return `${playerName ?? sceneOf(levelIndex).name}, ${numberOf(levelIndex)}: ${LEVELS[levelIndex].name}`;
}

/** What a level's bill asks for. */
export function describeTask({ levelIndex, playerName }: Ticket): string {
  const { goal, seconds, acts } = LEVELS[levelIndex];
  const isBoss = acts.some(({ act }) => act === "boss");
  const marks = isBoss ? `${goal.label} ${goal.count} times` : `${goal.count} ${goal.label}`;
  return `${playerName ? `${playerName}, hit` : "Hit"} ${marks} in ${seconds} seconds.`;
}

/** What is said of a turn that is over. */
export function describeVerdict(turn: Turn, { tries, playerName }: Ticket): SignWords {
  const { level, isCleared, hits, shots, score, bonus, bullets, progress } = turn;
  const accuracy = formatAccuracy(hits, shots);
  if (isCleared) return ["Stage clear!", accuracy, `Score: ${score}, with a bonus of ${bonus}`, describeStars(turn)];
  const headline = bullets === 0 ? "Out of bullets!" : "Out of time!";
  const shortfall = `You needed ${level.goal.count - progress} more.`;
  return [headline, accuracy, shortfall, tries ? describeTries(tries - 1, playerName) : `Score: ${score}`];
}

/** What would have earned the stars that a cleared level missed. */
function describeStars({ isAccurate, score, level: { par } }: Turn): string {
  if (isAccurate) return score >= par ? "Every star!" : `One more star for ${par} points`;
  return score >= par ? `One more star for ${STAR_PERCENT}%` : `More stars for ${STAR_PERCENT}% and ${par} points`;
}

/** How many tries a player has left. */
function describeTries(tries: number, playerName: string | undefined): string {
  if (tries === 0) return playerName ? `${playerName} is out!` : "That was your last try.";
  return `${playerName ? `${playerName} has` : "You have"} ${tries === 1 ? "one try" : `${tries} tries`} left.`;
}

/** What a player is told who comes back to a level that was left half-played. */
export function describeForfeit({ cleared, tries, name }: Player): SignWords {
  return [
    "Welcome back",
    `${LEVELS[cleared].name} was left half-played,`,
    "and that costs a try.",
    describeTries(tries, name),
  ];
}

/** What a lone player is offered once the tries are gone. */
export function describeOffer({ score }: Player): SignWords {
  return [
    "Out of tries",
    `Your final score is ${score}.`,
    "Go on to the ending, unranked,",
    "with as many tries as you like.",
  ];
}

/** The words of the ceremony. The cup goes to the winner, and is shared only in a dead heat. */
export function describeVictory(rules: Rules): SignWords {
  const champion = rules.isContest ? rules.leader : rules.players[0];
  const { score, stars, name } = champion ?? rules.players[0];
  if (!champion) return ["Champions!", "It is a dead heat,", "so the cup is yours to share.", `${score} points each`];
  const tally = `${rules.isUnranked ? "" : `${score} points, `}${stars} of ${ALL_STARS} stars`;
  return ["Champion!", "King Tusky gives up his crown,", `and the cup is ${name ? `${name}'s` : "yours"}.`, tally];
}

/** The result of a run. */
export function describeResult(rules: Rules): Outcome {
  return rules.isContest ? describeContest(rules) : describeLoneRun(rules.players[0]);
}

/** The result for one player. */
function describeLoneRun({ score, hits, shots, stars, cleared, tries, isChampion }: Player): Outcome {
  const details = [
    isChampion ? `All ${LEVELS.length} stages cleared` : `Out at ${numberOf(cleared)}, ${LEVELS[cleared].name}`,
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
function describeContest({ players, leader }: Rules): Outcome {
  const [first, second] = players;
  const reason = first.cleared === second.cleared ? "Tied on stages, and ahead on points" : "More stages cleared";
  const lines = players.map(
    ({ name, cleared, stars }) => `${name}: ${count(cleared, "stage")}, ${count(stars, "star")}`,
  );
  return {
    headline: leader ? `${leader.name} wins!` : "A dead heat!",
    won: true,
    picture: first.isChampion || second.isChampion ? ART.gallery.championPicture : ART.medalPicture,
    details: [leader ? reason : "Tied on stages and on points", ...lines],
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
