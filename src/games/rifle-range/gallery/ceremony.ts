import { SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import type { GameContext } from "engine/game";
import { divide } from "engine/maths";
import type { Sprite } from "engine/sprite";
import { FlipbookPool } from "engine/widgets/flipbook";
import { ART } from "../art";
import { FAR, MIDDLE } from "./acts";
import type { KindName } from "./kinds";
import { FRAMES } from "./looks";
import { Marquee } from "./marquee";
import { SCENES, setScene } from "./scenes";
import { VICTORY_TUNE } from "./sounds";

const PARADE: readonly KindName[] = frozen(["bruno", "hen", "duck", "duckling", "thief", "knight", "engine"]);
const PARADE_GAP = 54;
const PARADE_LAP = PARADE.length * PARADE_GAP;
const STRIDE_SHIFT = 3;

const FIREWORKS = frozen([ART.bursts.gold, ART.bursts.pink, ART.bursts.aqua, ART.bursts.green]);
const TICKS_PER_FIREWORK = 11;

/** The end of the campaign: the cup, fireworks, and the whole cast on parade. */
export class Ceremony {
  private age = 0;
  private readonly fireworks: FlipbookPool;
  private readonly marchers: readonly Sprite[];

  /** Sets the last scene again, under a headline and three lines. */
  constructor({ stage, sound }: GameContext, words: readonly string[]) {
    const { trophy, bulb } = ART.gallery;
    setScene(stage, SCENES[SCENES.length - 1]);
    stage.pattern(bulb, 0, 0, SCREEN_WIDTH, bulb.height);
    this.fireworks = new FlipbookPool(stage, 3, FIREWORKS[0], 8);
    stage.sprite(trophy, (SCREEN_WIDTH - trophy.width) >> 1, FAR + 1 - trophy.height);
    this.marchers = PARADE.map((name) => stage.sprite(FRAMES[name].poses[0][0]));
    new Marquee(stage, MIDDLE + 6, 88).say(words);
    sound.setMusic(VICTORY_TUNE);
  }

  /** Moves the parade on, and now and then lets off a firework somewhere new. */
  step(): void {
    if (++this.age % TICKS_PER_FIREWORK !== 0) return;
    const count = divide(this.age, TICKS_PER_FIREWORK);
    this.fireworks.play(20 + ((count * 107) % 280), 24 + ((count * 13) % 30), FIREWORKS[count % FIREWORKS.length]);
  }

  /** Shows the parade. */
  draw(): void {
    const { age, marchers } = this;
    for (let place = 0; place < marchers.length; place++) {
      const marcher = marchers[place];
      const poses = FRAMES[PARADE[place]].poses[0];
      marcher.setPicture(poses[(age >> STRIDE_SHIFT) % poses.length]);
      const x = (((age >> 1) + PARADE_LAP - place * PARADE_GAP) % PARADE_LAP) - PARADE_GAP;
      marcher.moveTo(x, MIDDLE + 1 - marcher.height);
    }
  }
}
