import { BUTTON_NAMES } from "engine/input";
import { Random } from "engine/random";
import { Handheld } from "sim/headless/handheld";
import { type Bot, type GameBots, letPlay } from "./bot";

/** Presses the four buttons at random, and never holds GO for long enough to pause. */
export class Masher implements Bot {
  private readonly random: Random;

  /** Mashes a handheld, from a seed. */
  constructor(
    private readonly handheld: Handheld,
    seed: number,
  ) {
    this.random = new Random(seed);
  }

  /** Now and then changes one button. */
  act(): void {
    const { handheld, random } = this;
    handheld.set("GO", false);
    if (random.below(4) === 0) handheld.set(random.pick(BUTTON_NAMES), random.below(2) === 0);
  }
}

/** Bots for a game that has none of its own. */
export function masherBots(game: string): GameBots {
  const bot = (handheld: Handheld): Bot => new Masher(handheld, 1);
  const play = (): Handheld => {
    const handheld = new Handheld({ game });
    return letPlay(handheld, bot(handheld), 1500);
  };
  return { bot, demos: [{ name: "mashing", play }] };
}
