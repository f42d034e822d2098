import { Actor } from "engine/actor";
import { BITMAP_BYTES, type Display, SCREEN_WIDTH, type Sheet } from "engine/display";
import { drawPicture } from "engine/sprite";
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
export class Ship extends Actor {
  /** Where its stern is, and where that is drawn. A ship that is arriving is partly behind the well. */
  private sternX = BERTH_X;
  private shownSternX = BERTH_X;
  /** Crates put on this ship and all before it. */
  private loaded = 0;
  private cargo = 0;
  private shownCargo = 0;
  private waitTicks = LOADING_TICKS;
  private readonly art: Sheet;

  /** Lies at its berth, empty. */
  constructor(stage: Stage) {
    super(stage, BERTH_X, TOP_Y, ART.ship.width, ART.ship.height);
    this.art = stage.sheet(ART.ship.sheet);
  }

  /** Moves on one tick, given all the lines cleared so far. Returns false once it has nothing left to do. */
  step(lines: number): boolean {
    if (this.cargo === LINES_PER_LEVEL || this.sternX !== BERTH_X) {
      if (++this.sternX < SCREEN_WIDTH) return true;
      this.sternX = RIGHT_SIDE - ART.ship.width + 1;
      this.cargo = 0;
    } else if (this.loaded === lines) return false;
    else if (--this.waitTicks === 0) {
      this.waitTicks = LOADING_TICKS;
      this.loaded++;
      this.cargo++;
    }
    return true;
  }

  /** Shows where it has got to. Its bounds stop at the well, so that sailing never repaints the stack. */
  follow(): void {
    const sternX = this.sternX;
    if (sternX === this.shownSternX && this.cargo === this.shownCargo) return;
    const left = sternX > RIGHT_SIDE ? sternX : RIGHT_SIDE;
    this.shownSternX = sternX;
    this.shownCargo = this.cargo;
    this.resize(sternX + ART.ship.width - left, this.height);
    this.moveTo(left, TOP_Y);
    this.repaint();
  }

  /** Draws the ship and its cargo. Whatever lies beyond its bounds is covered by the well, which is drawn later. */
  override draw(display: Display): number {
    const { art, shownSternX, shownCargo } = this;
    for (let index = 0; index < shownCargo; index++) {
      const x = shownSternX + CARGO_X + (index % TIER) * CELL;
      display.drawText(ART.crates[index % KINDS].pieces, art, 0, x, TOP_Y + CARGO_Y - (index < TIER ? 0 : CELL));
    }
    return shownCargo * BITMAP_BYTES + drawPicture(display, art, ART.ship, shownSternX, TOP_Y);
  }
}
