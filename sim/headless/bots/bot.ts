import { ALL_BUTTON_NAMES } from "engine/input";
import type { Handheld } from "sim/headless/handheld";

/** A player that reads a game's state and works the handheld's buttons. */
export interface Bot {
  /** Presses or lets go of buttons. It is called once before each frame of play. */
  act(): void;
}

/** A stretch of play for the benchmark, the budget tests and the comparison of Node with XS. */
export interface Demo {
  /** A few words, such as "match" or "level 8". */
  readonly name: string;
  /** Plays from power-on, by buttons and pointer alone, so that `handheld.recording()` reproduces it. */
  play(): Handheld;
  /** Frames before this one only lead up to the busy part: they are played, but not timed. The default is 0. */
  readonly measureFrom?: number;
}

/** What the default export of each `sim/headless/bots/<game id>.ts` holds. */
export interface GameBots {
  /** A competent player for any mode. The soak uses it to get deep into the game. */
  bot(handheld: Handheld): Bot;
  /** The game's busiest moments. Keep the timed parts to about 2,500 frames in all. */
  readonly demos: readonly Demo[];
}

/** Lets a bot play until the game ends, `isDone` holds, or `limit` frames have passed. */
export function letPlay(handheld: Handheld, bot: Bot, limit: number, isDone: () => boolean = () => false): Handheld {
  for (let left = limit; left > 0 && handheld.screen === "play" && !isDone(); left--) {
    // A bot that went on pressing would wait for ever.
    const { guard } = handheld.arcade.input;
    if (guard.now < guard.calmTick) for (const name of ALL_BUTTON_NAMES) handheld.set(name, false);
    else bot.act();
    handheld.frame();
  }
  return handheld;
}
