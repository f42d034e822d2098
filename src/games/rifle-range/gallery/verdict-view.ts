import { SCREEN_WIDTH } from "engine/display";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { formatAccuracy } from "engine/text";
import { Tally } from "engine/widgets/tally";
import { ART } from "../art";
import { Marquee } from "./marquee";
import { describeTries } from "./reports";
import { TRIES_PER_RUN } from "./run";
import type { Ticket } from "./ticket";
import { STAR_PERCENT, STARS_PER_STAGE, type Turn } from "./turn";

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
function describe(turn: Turn, { tries, playerName }: Ticket): string[] {
  const { stage, isCleared, hits, shots, score, bonus, bullets, progress } = turn;
  const accuracy = formatAccuracy(hits, shots);
  if (isCleared) return ["Stage clear!", accuracy, `Score: ${score}, with a bonus of ${bonus}`, describeStars(turn)];
  const headline = bullets === 0 ? "Out of bullets!" : "Out of time!";
  const shortfall = `You needed ${stage.goal.count - progress} more.`;
  return [headline, accuracy, shortfall, tries ? describeTries(tries - 1, playerName) : `Score: ${score}`];
}

/** The board that ends a turn: its accuracy, its score and its stars. Over a loss Bruno laughs, and it shows the tries. */
export class VerdictView {
  private readonly bruno: Sprite;
  private readonly row: Tally;
  /** The tries that are left, if this turn spent one. */
  private readonly triesLeft: number | undefined;

  /** Puts up the board. */
  constructor(stage: Stage, turn: Turn, ticket: Ticket) {
    const { laugh, stars, hearts } = ART.gallery;
    this.bruno = stage.sprite(laugh[0]).show(!turn.isCleared);
    new Marquee(stage, TOP, HEIGHT).say(describe(turn, ticket));
    this.triesLeft = ticket.tries && !turn.isCleared ? ticket.tries - 1 : undefined;
    const [{ big, noBig }, most] = this.triesLeft === undefined ? [stars, STARS_PER_STAGE] : [hearts, TRIES_PER_RUN];
    const left = (SCREEN_WIDTH - (most - 1) * STAR_PITCH - big.width) >> 1;
    this.row = new Tally(stage, { picture: big, spent: noBig, pitch: STAR_PITCH }, left, STARS_Y, most);
  }

  /** Shows the board some ticks after it went up, with the stars that have been counted by then. */
  draw(age: number, stars: number): void {
    this.row.setCount(this.triesLeft ?? stars);
    this.bruno.setPicture(ART.gallery.laugh[(age >> LAUGH_SHIFT) & 1]);
    this.bruno.moveTo((SCREEN_WIDTH - this.bruno.width) >> 1, TOP - Math.min(age, LAUGH_RISE_PIXELS));
  }
}
