import { CityDefenceGame } from "games/city-defence/game";
import { Handheld } from "sim/headless/handheld";
import { type Bot, type Demo, type GameBots, letPlay } from "./bot";
import { Clicker, Gunner } from "./city-defence-players";

/** Longer than any game. */
const GAME_LIMIT_FRAMES = 60_000;

/** The timed part of a demo: the last 20 seconds, which end with the city's fall. */
const LAST_STAND_FRAMES = 1200;

/** A whole game, timed over its last and most crowded stretch. */
function lastStand(name: string, seed: number, botFor: (handheld: Handheld) => Bot): Demo {
  const play = (blind: boolean): Handheld => {
    const handheld = new Handheld({ game: "city-defence", seed, blind });
    return letPlay(handheld, botFor(handheld), GAME_LIMIT_FRAMES);
  };
  let frames: number | undefined;
  return {
    name,
    play: () => play(true),
    get measureFrom(): number {
      frames ??= play(true).tick;
      return frames - LAST_STAND_FRAMES;
    },
  };
}

const bots: GameBots = {
  bot: (handheld) => new Gunner(handheld),
  demos: [
    lastStand("last stand, buttons", 1, (handheld) => new Gunner(handheld)),
    lastStand("last stand, pointer", 1, (handheld) => new Clicker(handheld)),
  ],
};
export default bots;
