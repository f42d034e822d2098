import { Actor } from "engine/actor";
import type { Display, Sheet } from "engine/display";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { WALK_PIXELS } from "./basket";
import type { Downpour } from "./downpour";
import { RIM_Y } from "./field";

const BASKET_HEIGHT = 12;
const MOUSE_HALF_WIDTH = 10;

/** The mouse takes a new stride for every 8 pixels that it runs. */
const STRIDE_SHIFT = 3;

/** A wide basket flickers for its last 1.5 s, changing every 8 ticks. */
const WARNING_TICKS = 90;
const FLICKER_BIT = 8;

/** The basket and the mouse under it. They are one actor, so that they move as one rectangle. */
export class Carrier extends Actor {
  /** How the mouse looks when it is not running. */
  mood: Picture = ART.mouse.standing;
  /** How many pixels the basket is pushed down by a catch. */
  dip = 0;
  private shownDip = 0;
  private basket: Picture = ART.basket.narrow;
  private mouse: Picture = ART.mouse.standing;
  private readonly art: Sheet;

  /** Stands on the ground. */
  constructor(stage: Stage) {
    super(stage, 0, RIM_Y, ART.basket.narrow.width, BASKET_HEIGHT + ART.mouse.standing.height);
    this.art = stage.sheet(ART.basket.narrow.sheet);
  }

  /** Goes where the rules have the basket, at its width and in its stride. */
  follow(downpour: Downpour): void {
    const { x, velocity, halfWidth } = downpour.basket;
    const wideTicks = downpour.wideTicksLeft;
    let basket = ART.basket.narrow;
    if (wideTicks > 0)
      basket = wideTicks < WARNING_TICKS && wideTicks & FLICKER_BIT ? ART.basket.fading : ART.basket.wide;
    let mouse = this.mood;
    if (velocity !== 0) {
      const poses = velocity > WALK_PIXELS || velocity < -WALK_PIXELS ? ART.mouse.dashing : ART.mouse.running;
      const strides = poses[velocity > 0 ? 0 : 1];
      mouse = strides[(x >> STRIDE_SHIFT) % strides.length];
    }
    this.moveTo(x - halfWidth, RIM_Y);
    if (basket === this.basket && mouse === this.mouse && this.dip === this.shownDip) return;
    if (basket !== this.basket) this.resize(basket.width, this.height);
    this.basket = basket;
    this.mouse = mouse;
    this.shownDip = this.dip;
    this.repaint();
  }

  /** Draws the mouse, and the basket over it. */
  override draw(display: Display): number {
    const { x, art, basket, mouse } = this;
    display.drawText(mouse.pieces, art, 0, x + (this.width >> 1) - MOUSE_HALF_WIDTH, RIM_Y + BASKET_HEIGHT);
    display.drawText(basket.pieces, art, 0, x, RIM_Y + this.shownDip);
    return mouse.bytes + basket.bytes;
  }
}
