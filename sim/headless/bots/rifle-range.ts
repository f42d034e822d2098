import { FIXED_ONE } from "engine/maths";
import { BULLET_PIXELS_PER_TICK } from "games/rifle-range/bullet";
import { STAGES } from "games/rifle-range/gallery/stages";
import { RifleRangeGame } from "games/rifle-range/game";
import { MUZZLE_Y } from "games/rifle-range/rifle";
import { TARGET_RADIUS, TARGET_Y } from "games/rifle-range/target";
import { Handheld } from "sim/headless/handheld";
import { REACTION_TICKS, Reaction } from "sim/headless/reaction";
import { type Bot, type Demo, type GameBots, letPlay } from "./bot";
import { Sharpshooter } from "./rifle-range-gallery";

const FLIGHT_TICKS = Math.ceil((MUZZLE_Y - TARGET_Y - TARGET_RADIUS) / BULLET_PIXELS_PER_TICK);

/** Slides the rifle ahead of the target, waits, and fires with a lead. It sees the target 250 ms late. */
export class Marksman implements Bot {
  private readonly reaction = new Reaction<{ isCrossing: boolean; x: number; speed: number }>();
  private waitTicks = 0;

  /** Plays the game on a handheld. */
  constructor(private readonly handheld: Handheld) {}

  /** Calls for a target, chases it or fires. */
  act(): void {
    const { handheld } = this;
    const { target, rifle, bullet } = handheld.gameAs(RifleRangeGame).range;
    const seen = this.reaction.delay({ isCrossing: target.isCrossing, x: target.x, speed: target.speed });
    handheld.set("SHOOT", false).set("GO", false);
    if (seen === undefined || --this.waitTicks > 0) return;
    if (!seen.isCrossing) {
      handheld.set("RIGHT", false).set("LEFT", false).set("GO", true);
      this.waitTicks = REACTION_TICKS + 4;
      return;
    }
    const gap = rifle.x - (seen.x + seen.speed * (REACTION_TICKS + FLIGHT_TICKS)) / FIXED_ONE;
    const isLinedUp = Math.abs(gap) <= 2 && !bullet.isFlying;
    handheld.set("RIGHT", gap < -2).set("LEFT", gap > 90);
    if (!isLinedUp) return;
    handheld.set("SHOOT", true);
    this.waitTicks = REACTION_TICKS;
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

/** Ten seconds of one of the Gallery's stages, from its bill on. */
function galleryStage(name: string): Demo {
  const play = (): Handheld => {
    const setUp = [STAGES.findIndex((stage) => stage.name === name)];
    const handheld = new Handheld({ game: "rifle-range", mode: "practice", seed: 2, setUp });
    return letPlay(handheld, new Sharpshooter(handheld), 720);
  };
  return { name: `gallery, ${name}`, play, measureFrom: 125 };
}

const bots: GameBots = {
  bot: (handheld) =>
    handheld.arcade.session?.game instanceof RifleRangeGame ? new Marksman(handheld) : new Sharpshooter(handheld),
  demos: [
    { name: "classic, four varmits", play: crowdedClassic, measureFrom: 92 },
    { name: "match", play: match },
    ...["Pipe Dream", "Short Fuse", "The Gold Train", "The Big Wheel", "King Tusky"].map(galleryStage),
  ],
};
export default bots;
