import { TICKS_PER_SECOND } from "engine/clock";
import { GalleryGame } from "games/rifle-range/gallery/game";
import { LEVELS } from "games/rifle-range/gallery/levels";
import { Handheld } from "sim/headless/handheld";
import { type Bot, letPlay } from "./bot";
import { Masher } from "./masher";
import { Marksman } from "./rifle-range";
import { boothOf, CASUAL, GOOD, ROOTED, Sharpshooter } from "./rifle-range-gallery";
import { ButtonHands, OneFinger } from "./rifle-range-hands";

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
const OPENING_TICKS = 25 * TICKS_PER_SECOND;

/** How long a bot has to reach the Gallery's ending. */
export const LONGEST_RUN_MINUTES = 40;

/** Classic has no end, so it is scored after this long. */
const CLASSIC_MINUTES = 3;

/** The players that the Gallery is measured by. */
export const PLAYERS = {
  good: (handheld: Handheld, seed: number): Bot => new Sharpshooter(handheld, GOOD, seed),
  casual: (handheld: Handheld, seed: number): Bot => new Sharpshooter(handheld, CASUAL, seed),
  rooted: (handheld: Handheld, seed: number): Bot => new Sharpshooter(handheld, ROOTED, seed),
  random: (handheld: Handheld, seed: number): Bot => {
    const masher = new Masher(handheld, seed);
    const reader = new Sharpshooter(handheld);
    // Mashing at a board would sooner or later choose to finish, and this bot is given every chance.
    return { act: () => (boothOf(handheld)?.isPlaying ? masher : reader).act() };
  },
  idle: (): Bot => ({ act: () => {} }),
};

/** How one run went. */
export interface RunFigures {
  /** The ranked score, and the stages that were cleared for it. */
  readonly score: number;
  readonly clearedRanked: number;
  /** The score after 25 seconds. */
  readonly openingScore: number;
  /** The stages, stars and time, with those of going on unranked. */
  readonly cleared: number;
  readonly stars: number;
  readonly minutes: number;
}

/** Plays one run of the Gallery by the buttons, without drawing. It goes on unranked until the ending or the time limit. */
export function measureRun(name: keyof typeof PLAYERS, seed: number): RunFigures {
  const handheld = new Handheld({ game: "rifle-range", mode: "gallery", seed, blind: true });
  const game = handheld.gameAs(GalleryGame);
  const [player] = game.rules.players;
  const bot = PLAYERS[name](handheld, seed);
  const playUntil = (isDone: () => boolean): Handheld =>
    letPlay(handheld, bot, LONGEST_RUN_MINUTES * TICKS_PER_MINUTE - handheld.tick, isDone);
  playUntil(() => handheld.tick >= OPENING_TICKS);
  const openingScore = game.score;
  playUntil(() => player.isChampion || player.tries === 0);
  const clearedRanked = player.cleared;
  playUntil(() => player.isChampion);
  const { score, cleared, stars } = player;
  return { score, clearedRanked, openingScore, cleared, stars, minutes: handheld.tick / TICKS_PER_MINUTE };
}

/**
 * What a mode's bot scores by the buttons or with one finger. That is the ranked score of a Match or a run, the sum for
 * two players, three minutes of Classic, or one stage of practice, which the seed picks.
 */
export function measureScore(mode: string, hasOneFinger: boolean, seed: number): number {
  const handheld = new Handheld({ game: "rifle-range", mode, seed, blind: true, setUp: [seed % LEVELS.length] });
  const game = handheld.arcade.session?.game;
  const hands = hasOneFinger ? new OneFinger(handheld) : new ButtonHands(handheld);
  const bot =
    boothOf(handheld) || game instanceof GalleryGame
      ? new Sharpshooter(handheld, GOOD, seed, hands)
      : new Marksman(handheld, hands);
  const ticks = (mode === "classic" ? CLASSIC_MINUTES : LONGEST_RUN_MINUTES) * TICKS_PER_MINUTE;
  if (game instanceof GalleryGame) {
    letPlay(handheld, bot, ticks, () => game.rules.isUnranked || !game.rules.next);
    return game.rules.players.reduce((sum, { score }) => sum + score, 0);
  }
  letPlay(handheld, bot, ticks, () => boothOf(handheld)?.turn.isOver === true);
  return game?.score ?? 0;
}
