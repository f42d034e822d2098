import type { Card } from "engine/card";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { WALK_PIXELS } from "./basket";
import { RIM_Y } from "./field";
import type { Rules } from "./rules";

/** The mouse takes a new stride for every 8 pixels that it runs. */
const STRIDE_SHIFT = 3;

/** A wide basket flickers for its last 1.5 s, changing every 8 ticks. */
const WARNING_TICKS = 90;
const FLICKER_BIT = 8;

/** The basket and the mouse under it. They are one card, and so move as one. */
export class Carrier {
  private readonly card: Card;

  /** Stands on the ground. */
  constructor(stage: Stage) {
    this.card = stage.card(0, RIM_Y, 0, 0);
  }

  /** Shows the basket, pushed down by `dip` pixels. The mouse has the look of `mood` unless it is running. */
  draw({ basket: { x, velocity, halfWidth }, wideTicksLeft }: Rules, mood: Picture, dip: number): void {
    const card = this.card;
    const isFading = wideTicksLeft < WARNING_TICKS && wideTicksLeft & FLICKER_BIT;
    const basket = isFading ? ART.basket.fading : wideTicksLeft ? ART.basket.wide : ART.basket.narrow;
    const mouse = velocity ? strideOf(x, velocity) : mood;
    card.moveTo(x - halfWidth, RIM_Y);
    if (!card.beginIfChanged(basket, mouse, dip)) return;
    card.resize(basket.width, basket.height + mouse.height);
    card.picture(mouse, halfWidth - (mouse.width >> 1), basket.height);
    card.picture(basket, 0, dip).end();
  }
}

/** The picture of a mouse that is running or dashing through `x`. */
function strideOf(x: number, velocity: number): Picture {
  const poses = velocity > WALK_PIXELS || velocity < -WALK_PIXELS ? ART.mouse.dashing : ART.mouse.running;
  const strides = poses[velocity > 0 ? 0 : 1];
  return strides[(x >> STRIDE_SHIFT) % strides.length];
}
