import type { Card } from "engine/card";
import { SCREEN_WIDTH } from "engine/display";
import { clamp } from "engine/maths";
import { Colour } from "engine/palette";
import type { Animation, Stage } from "engine/stage";

const HEIGHT = 13;
const MARGIN = 3;
const SHOWN_TICKS = 40;

/** A few words on a dark tag, which show for a moment where something happened. */
export class Caption implements Animation {
  visible = false;
  private ticksLeft = 0;
  private readonly card: Card;

  /** Makes it, hidden. */
  constructor(private readonly stage: Stage) {
    this.card = stage.card(0, 0, 0, 0).show(false);
    stage.animate(this);
  }

  /** Shows some words centred on a point, but wholly on the screen. */
  say(text: string, colour: number, x: number, y: number): void {
    const { card } = this;
    const width = this.stage.measure(text) + 2 * MARGIN;
    card.resize(width, HEIGHT + 1);
    card.moveTo(clamp(x - (width >> 1), 0, SCREEN_WIDTH - width), y - (HEIGHT >> 1));
    card.show(true).begin().box(Colour.ink, 0, 1, width, HEIGHT).text(text, MARGIN, 0, undefined, colour).end();
    this.visible = true;
    this.ticksLeft = SHOWN_TICKS;
  }

  step(): void {
    this.visible = --this.ticksLeft > 0;
    this.card.show(this.visible);
  }
}
