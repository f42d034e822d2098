import type { Card } from "engine/card";
import { SCREEN_WIDTH } from "engine/display";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { CELL, RIGHT_SIDE } from "./layout";
import { LINES_PER_LEVEL } from "./levels";
import { KINDS } from "./shapes";

const BERTH_X = RIGHT_SIDE + 9;
const TOP_Y = 166;

/** The cargo stands in two tiers. This is the lower tier's first crate, from the ship's top left corner. */
const TIER = LINES_PER_LEVEL >> 1;
const CARGO_X = 24;
const CARGO_Y = 12;

const LOADING_TICKS = 10;

/** The ship that shows how far the level has got. It takes a crate for each line, sails with ten, and another comes. */
export class Ship {
  private sternX = BERTH_X;
  private cargo = 0;
  /** Crates put on this ship and all before it. */
  private loaded = 0;
  private waitTicks = LOADING_TICKS;
  private readonly card: Card;

  /** Lies at its berth, empty. */
  constructor(stage: Stage) {
    this.card = stage.card(BERTH_X, TOP_Y, ART.ship.width, ART.ship.height);
  }

  /** Moves on one tick, given all the lines cleared so far. */
  step(lines: number): void {
    if (this.cargo === LINES_PER_LEVEL || this.sternX !== BERTH_X) {
      if (++this.sternX < SCREEN_WIDTH) return;
      this.sternX = RIGHT_SIDE - ART.ship.width + 1;
      this.cargo = 0;
    } else if (this.loaded < lines && --this.waitTicks === 0) {
      this.waitTicks = LOADING_TICKS;
      this.loaded++;
      this.cargo++;
    }
  }

  /** Shows the ship and its cargo. A new one comes out from behind the well, so the card cuts it off there. */
  draw(): void {
    const { card, sternX, cargo } = this;
    const hiddenWidth = sternX < RIGHT_SIDE ? RIGHT_SIDE - sternX : 0;
    card.moveTo(sternX + hiddenWidth, TOP_Y);
    if (!card.beginIfChanged(cargo, hiddenWidth)) return;
    for (let index = 0; index < LINES_PER_LEVEL; index++) {
      const y = index < TIER ? CARGO_Y : CARGO_Y - CELL;
      if (index < cargo) card.picture(ART.crates[index % KINDS], CARGO_X + (index % TIER) * CELL, y);
      else card.gap();
    }
    card.picture(ART.ship, -hiddenWidth, 0).end();
  }
}
