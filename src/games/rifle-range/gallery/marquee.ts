import type { Card } from "engine/card";
import { SCREEN_WIDTH } from "engine/display";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { Sign } from "engine/widgets/sign";
import { ART } from "../art";

const WIDTH = 264;
const LEFT = (SCREEN_WIDTH - WIDTH) >> 1;
const BULB = ART.gallery.bulb;

/** A sign in a frame of light bulbs. */
export class Marquee {
  private readonly frame: Card;
  private readonly sign: Sign;

  /** Makes it, hidden. The height must be a whole number of bulbs. */
  constructor(stage: Stage, y: number, height: number) {
    const edge = BULB.width;
    this.frame = stage.card(LEFT, y, WIDTH, height).show(false).begin();
    this.frame.pattern(BULB, 0, 0, WIDTH, edge).pattern(BULB, 0, height - edge, WIDTH, edge);
    this.frame.pattern(BULB, 0, 0, edge, height).pattern(BULB, WIDTH - edge, 0, edge, height);
    this.frame.box(Colour.night, edge, edge, WIDTH - 2 * edge, height - 2 * edge).end();
    const board = { width: WIDTH - 2 * edge, fill: Colour.night, edge: Colour.night };
    this.sign = new Sign(stage, board, SCREEN_WIDTH >> 1, y + edge);
  }

  /** Shows a headline and up to three lines, or with no words takes it down. */
  say(words: readonly string[] | undefined): void {
    this.frame.show(words !== undefined);
    if (words) this.sign.say(words[0], words[1], words[2], words[3]);
    else this.sign.hide();
  }
}
