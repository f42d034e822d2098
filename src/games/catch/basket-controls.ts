import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Input } from "engine/input";
import { clamp } from "engine/maths";
import type { Pointer } from "engine/pointer";
import { type Basket, DASH_PIXELS, POINTER_PIXELS, WALK_PIXELS } from "./basket";
import { FIELD_HEIGHT, FIELD_WIDTH } from "./field";

/** SHOOT alone dashes only after this long, so that pressing it just before a direction does no harm. */
export const LONE_DASH_DELAY_TICKS = 10;

const NO_TARGET = -1;

/** Moves the basket by the buttons or the pointer, whichever was used last. */
export class BasketControls {
  /** Where the pointer sent the basket. */
  private targetX = NO_TARGET;
  /** The way that the buttons last sent it: -1 is left and 1 is right. */
  private facing = 1;
  /** No direction has been pressed during this hold of SHOOT. */
  private isShootAlone = false;

  /** Joins the input to a basket. */
  constructor(
    private readonly input: Input,
    private readonly basket: Basket,
  ) {}

  /** Moves the basket for one tick. */
  step(): void {
    const { shoot, pointer } = this.input;
    let direction = this.input.heldDirection;
    if (shoot.pressed) this.isShootAlone = true;
    if (direction !== 0) {
      this.facing = direction;
      this.isShootAlone = false;
    } else if (shoot.down && this.isShootAlone && shoot.heldTicks >= LONE_DASH_DELAY_TICKS) direction = this.facing;

    let pixels = 0;
    if (direction !== 0) {
      this.targetX = NO_TARGET;
      pixels = direction * (shoot.down ? DASH_PIXELS : WALK_PIXELS);
    } else {
      if ((pointer.steered || pointer.down) && !isOverButtons(pointer)) this.targetX = pointer.steerX;
      if (this.targetX !== NO_TARGET) pixels = clamp(this.targetX - this.basket.x, -POINTER_PIXELS, POINTER_PIXELS);
    }
    this.basket.moveBy(pixels);
  }
}

/** A pointer on Start or Exit is not steering. One beyond the scene is, and it is reported on the last row or column. */
function isOverButtons({ steerX, steerY }: Pointer): boolean {
  return steerX >= FIELD_WIDTH && steerX < SCREEN_WIDTH - 1 && steerY >= FIELD_HEIGHT && steerY < SCENE_HEIGHT - 1;
}
