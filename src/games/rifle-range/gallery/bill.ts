import type { Card } from "engine/card";
import { SCREEN_WIDTH } from "engine/display";
import { Colour } from "engine/palette";
import { Random } from "engine/random";
import type { Stage } from "engine/stage";
import { ART } from "../art";
import { RANGE_BOTTOM } from "../field";
import { type GalleryStage, NEAR } from "./acts";
import { BEATS_PER_TICK, type Figure } from "./figure";
import { castFigures } from "./motions";

/** It hangs on the counter, under the nearest lane, so that it hides none of the figures that it explains. */
export const BILL_TOP = NEAR + 2;
const HEIGHT = RANGE_BOTTOM - BILL_TOP;

/** The sign that announces a stage, and the figures that show it off until the player starts. */
export class Bill {
  /** These are not the turn's own figures, so the time spent reading changes none of its chances. */
  readonly figures: readonly Figure[];
  private readonly card: Card;

  /** Writes the sign. */
  constructor(stage: Stage, { name, hint, goal, seconds, acts }: GalleryStage, seed: number, playerName?: string) {
    const isBoss = acts.some(({ act }) => act === "boss");
    const task = isBoss ? `${goal.label} ${goal.count} times` : `${goal.count} ${goal.label}`;
    const { bulb } = ART.gallery;
    const middle = SCREEN_WIDTH >> 1;
    this.figures = castFigures(acts, new Random(seed));
    const card = stage.card(0, BILL_TOP, SCREEN_WIDTH, HEIGHT).begin();
    card.box(Colour.maroon, 0, 0, SCREEN_WIDTH, HEIGHT);
    card.box(Colour.night, bulb.width, 1, SCREEN_WIDTH - 2 * bulb.width, HEIGHT - 2);
    card
      .pattern(bulb, 0, 2, bulb.width, HEIGHT - 4)
      .pattern(bulb, SCREEN_WIDTH - bulb.width, 2, bulb.width, HEIGHT - 4);
    card.text(name, middle, 0, { font: "title", align: "centre", colour: Colour.yellow });
    card.text(hint, middle, 24, { align: "centre" });
    const order = `${playerName ? `${playerName}, hit` : "Hit"} ${task} in ${seconds} seconds.`;
    card.text(order, middle, 37, { align: "centre", colour: Colour.lime });
    card.end();
    this.card = card;
  }

  /** Moves the figures on one tick. */
  step(): void {
    const { figures } = this;
    for (let index = figures.length - 1; index >= 0; index--) figures[index].step(BEATS_PER_TICK);
  }

  /** Takes the sign down. */
  hide(): void {
    this.card.show(false);
  }
}
