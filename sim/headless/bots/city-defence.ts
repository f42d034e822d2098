import { Handheld } from "sim/headless/handheld";
import { type Bot, type Demo, type GameBots, letPlay } from "./bot";
import { Gunner, Tapper } from "./city-defence-players";

/** Ten minutes, which no game reaches. */
export const GAME_LIMIT_FRAMES = 36_000;

/** The timed part of a demo: its last 21 seconds, which end with the fall of the city. */
const LAST_STAND_FRAMES = 1250;

/** A whole game, timed over its last and most crowded stretch. */
function lastStand(name: string, Player: new (handheld: Handheld, seed: number) => Bot, seed: number): Demo {
  const play = (): Handheld => {
    const handheld = new Handheld({ game: "city-defence", seed, blind: true });
    return letPlay(handheld, new Player(handheld, seed), GAME_LIMIT_FRAMES);
  };
  return {
    name,
    play,
    /** Only playing the game tells when it ends. */
    get measureFrom(): number {
      return play().tick - LAST_STAND_FRAMES;
    },
  };
}

const bots: GameBots = {
  bot: (handheld) => new Gunner(handheld, 1),
  // These seeds end with two of the most crowded skies. The touch game fills the sky to its limit.
  demos: [lastStand("last stand, buttons", Gunner, 41), lastStand("last stand, touch", Tapper, 132)],
};
export default bots;
