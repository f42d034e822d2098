import { TICKS_PER_SECOND } from "engine/clock";
import { Campaign } from "games/rifle-range/gallery/campaign";
import { Handheld } from "sim/headless/handheld";
import { type Bot, letPlay } from "./bot";
import { Masher } from "./masher";
import { boothOf, CASUAL, GOOD, ROOTED, Sharpshooter } from "./rifle-range-gallery";

const OPENING_TICKS = 25 * TICKS_PER_SECOND;
const LONGEST_RUN_TICKS = 30 * 60 * TICKS_PER_SECOND;

/** The players that the Gallery is measured by. */
export const PLAYERS = {
  good: (handheld: Handheld, seed: number): Bot => new Sharpshooter(handheld, GOOD, seed),
  casual: (handheld: Handheld, seed: number): Bot => new Sharpshooter(handheld, CASUAL, seed),
  rooted: (handheld: Handheld, seed: number): Bot => new Sharpshooter(handheld, ROOTED, seed),
  random: (handheld: Handheld, seed: number): Bot => {
    const masher = new Masher(handheld, seed);
    const reader = new Sharpshooter(handheld);
    // A board waits for a lull, which mashing never leaves.
    return { act: () => (boothOf(handheld)?.isWaiting ? reader : masher).act() };
  },
  idle: (): Bot => ({ act: () => {} }),
};

/** How one run went. */
export interface RunFigures {
  readonly score: number;
  /** The score after 25 seconds. */
  readonly openingScore: number;
  readonly cleared: number;
  readonly stars: number;
  readonly minutes: number;
}

/** Plays one run of the Gallery to its end, by the buttons, without drawing. */
export function measureRun(player: keyof typeof PLAYERS, seed: number): RunFigures {
  const handheld = new Handheld({ game: "rifle-range", mode: "gallery", seed, blind: true });
  const game = handheld.gameAs(Campaign);
  const bot = PLAYERS[player](handheld, seed);
  letPlay(handheld, bot, OPENING_TICKS);
  const openingScore = game.score;
  letPlay(handheld, bot, LONGEST_RUN_TICKS, () => game.run.next === undefined);
  const { score, cleared, stars } = game.run.players[0];
  return { score, openingScore, cleared, stars, minutes: handheld.tick / (60 * TICKS_PER_SECOND) };
}
