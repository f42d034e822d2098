import type { Card } from "engine/card";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import type { Battery } from "./platform";

const X = 292;
const Y = 8;
const CELLS = 5;
const CELL_WIDTH = 4;
const WIDTH = CELLS * CELL_WIDTH + 3;
const HEIGHT = 12;

/** The battery's level in fifths, at the right of a page's sign. It is red at the last, and yellow while plugged in. */
export class BatterySign {
  private readonly card: Card;

  /** Puts it on a page that has been dressed. */
  constructor(
    stage: Stage,
    private readonly battery: Battery,
  ) {
    this.card = stage.card(X, Y, WIDTH + 2, HEIGHT);
    this.draw();
  }

  /** Shows the level as it is now, or nothing while it is unknown. */
  draw(): void {
    const { card } = this;
    const { percent, isPluggedIn } = this.battery;
    const cells = percent === undefined ? -1 : divide(percent * CELLS + 99, 100);
    if (!card.beginIfChanged(cells, isPluggedIn)) return;
    if (cells >= 0) {
      card.plate(Colour.ink, Colour.cream, 0, 0, WIDTH, HEIGHT).box(Colour.cream, WIDTH, 4, 2, HEIGHT - 8);
      const colour = isPluggedIn ? Colour.yellow : cells > 1 ? Colour.grass : Colour.red;
      for (let cell = 0; cell < cells; cell++) card.box(colour, 2 + cell * CELL_WIDTH, 2, CELL_WIDTH - 1, HEIGHT - 4);
    }
    card.end();
  }
}
