import { SCREEN_WIDTH } from "engine/display";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { formatAccuracy } from "engine/text";
import { Tally } from "engine/widgets/tally";
import { ART } from "../art";
import { Marquee } from "./marquee";
import { STARS_PER_STAGE } from "./run";
import { STAR_PERCENT, type Turn } from "./turn";

const TOP = 64;
const HEIGHT = 120;
const STARS_Y = TOP + 84;
const STAR_PITCH = 32;

/** Bruno comes up from behind the board a pixel a tick, and shakes every eight ticks. */
const LAUGH_RISE_PIXELS = 37;
const LAUGH_SHIFT = 3;

/** What would have earned the stars that a cleared stage missed. */
function describeStars({ isAccurate, score, stage: { par } }: Turn): string {
  if (isAccurate) return score >= par ? "Every star!" : `One more star for ${par} points`;
  return score >= par ? `One more star for ${STAR_PERCENT}%` : `More stars for ${STAR_PERCENT}% and ${par} points`;
}

/** What the board says of a turn that is over. */
function describe(turn: Turn): string[] {
  const { stage, isCleared, hits, shots, score, bonus, bullets, progress } = turn;
  const accuracy = formatAccuracy(hits, shots);
  if (isCleared) return ["Stage clear!", accuracy, `Score: ${score}, with a bonus of ${bonus}`, describeStars(turn)];
  const headline = bullets === 0 ? "Out of bullets!" : "Out of time!";
  return [headline, accuracy, `Score: ${score}`, `You needed ${stage.goal.count - progress} more`];
}

/** The board that ends a turn: its accuracy, its score and its stars, with Bruno laughing over a loss. */
export class VerdictView {
  private readonly bruno: Sprite;
  private readonly stars: Tally;

  /** Puts up the board. */
  constructor(stage: Stage, turn: Turn) {
    const { laugh, stars } = ART.gallery;
    this.bruno = stage.sprite(laugh[0]).show(!turn.isCleared);
    new Marquee(stage, TOP, HEIGHT).say(describe(turn));
    const left = (SCREEN_WIDTH - (STARS_PER_STAGE - 1) * STAR_PITCH - stars.big.width) >> 1;
    const style = { picture: stars.big, spent: stars.noBig, pitch: STAR_PITCH };
    this.stars = new Tally(stage, style, left, STARS_Y, STARS_PER_STAGE);
  }

  /** Shows the board some ticks after it went up, with the stars that have been counted by then. */
  draw(age: number, stars: number): void {
    this.stars.setCount(stars);
    this.bruno.setPicture(ART.gallery.laugh[(age >> LAUGH_SHIFT) & 1]);
    this.bruno.moveTo((SCREEN_WIDTH - this.bruno.width) >> 1, TOP - Math.min(age, LAUGH_RISE_PIXELS));
  }
}
