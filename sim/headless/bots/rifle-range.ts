import { FIXED_ONE } from "engine/maths";
import { BULLET_PIXELS_PER_TICK } from "games/rifle-range/bullet";
import type { Level } from "games/rifle-range/gallery/acts";
import { LEVELS } from "games/rifle-range/gallery/levels";
import { RifleRangeGame } from "games/rifle-range/game";
import { MUZZLE_Y } from "games/rifle-range/rifle";
import { TARGET_RADIUS, TARGET_Y } from "games/rifle-range/target";
import { Handheld } from "sim/headless/handheld";
import { REACTION_TICKS, Reaction } from "sim/headless/reaction";
import { type Bot, type Demo, type GameBots, letPlay } from "./bot";
import { Sharpshooter } from "./rifle-range-gallery";
import { ButtonHands, type Hands } from "./rifle-range-hands";

const FLIGHT_TICKS = Math.ceil((MUZZLE_Y - TARGET_Y - TARGET_RADIUS) / BULLET_PIXELS_PER_TICK);

/** The bot reads a bill for two seconds, and the slowest thief comes on six seconds later. */
const LEVEL_WARM_UP_FRAMES = 480;
const LEVEL_TIMED_FRAMES = 400;

/** The bot waits for a target that is this near, and goes to meet one that is further off. */
const LONGEST_WAIT_PIXELS = 90;

/** Slides the rifle ahead of the target, waits, and fires with a lead. It sees the target 250 ms late. */
export class Marksman implements Bot {
  private readonly reaction = new Reaction<{ isCrossing: boolean; x: number; speed: number }>();
  private waitTicks = 0;

  /** Plays the game on a handheld. */
  constructor(
    private readonly handheld: Handheld,
    private readonly hands: Hands = new ButtonHands(handheld),
  ) {}

  /** Calls for a target, chases it or fires. */
  act(): void {
    const { handheld, hands } = this;
    const { target, rifle, bullet } = handheld.gameAs(RifleRangeGame).rules;
    const seen = this.reaction.delay({ isCrossing: target.isCrossing, x: target.x, speed: target.speed });
    if (!hands.getReady() || seen === undefined || --this.waitTicks > 0) return;
    if (!seen.isCrossing) {
      hands.rest();
      hands.tap("GO");
      this.waitTicks = REACTION_TICKS + 4;
      return;
    }
    const gap = rifle.x - (seen.x + seen.speed * (REACTION_TICKS + FLIGHT_TICKS)) / FIXED_ONE;
    if (Math.abs(gap) <= 2 && !bullet.isFlying) {
      if (hands.fire(rifle)) this.waitTicks = REACTION_TICKS;
    } else hands.steer(rifle, rifle.x - (gap < -2 ? gap : Math.max(0, gap - LONGEST_WAIT_PIXELS)));
  }
}

/** Classic with every varmit that it allows. */
function crowdedClassic(): Handheld {
  const handheld = new Handheld({ game: "rifle-range", mode: "classic", seed: 7 }).run(1);
  for (let added = 0; added < 2; added++) handheld.pause().tap("RIGHT", "RIGHT", "SHOOT");
  return letPlay(handheld, new Marksman(handheld), 1500);
}

/** The opening rounds of a Match. */
function match(): Handheld {
  const handheld = new Handheld({ game: "rifle-range", mode: "match", seed: 3 });
  return letPlay(handheld, new Marksman(handheld), 1500);
}

/** One of the Gallery's levels, in practice. It is timed once every act has come on and the bot has begun to shoot. */
function galleryLevel({ name }: Level, index: number): Demo {
  const play = (): Handheld => {
    const handheld = new Handheld({ game: "rifle-range", mode: "practice", seed: 2, setUp: [index] });
    return letPlay(handheld, new Sharpshooter(handheld), LEVEL_WARM_UP_FRAMES + LEVEL_TIMED_FRAMES);
  };
  return { name: `gallery, ${name}`, play, measureFrom: LEVEL_WARM_UP_FRAMES };
}

const bots: GameBots = {
  bot: (handheld) =>
    handheld.arcade.session?.game instanceof RifleRangeGame ? new Marksman(handheld) : new Sharpshooter(handheld),
  demos: [
    { name: "classic, four varmits", play: crowdedClassic, measureFrom: 92 },
    { name: "match", play: match },
    ...LEVELS.map(galleryLevel),
  ],
};
export default bots;
