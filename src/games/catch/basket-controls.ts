import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Input } from "engine/input";
import type { Pointer } from "engine/pointer";
import { Steering } from "engine/widgets/steering";
import { type Basket, DASH_PIXELS, POINTER_PIXELS, WALK_PIXELS } from "./basket";
import { FIELD_HEIGHT, FIELD_WIDTH } from "./field";

/** SHOOT alone dashes only after this long, so that pressing it just before a direction does no harm. */
export const LONE_DASH_DELAY_TICKS = 10;

/** Moves the basket by the buttons or the pointer, whichever was used last. */
export class BasketControls {
  private readonly steering: Steering;
  /** The way that the buttons last sent it: -1 is left and 1 is right. */
  private facing = 1;
  /** No direction has been pressed during this hold of SHOOT. */
  private isShootAlone = false;

  /** Joins the input to a basket. */
  constructor(
    private readonly input: Input,
    private readonly basket: Basket,
  ) {
    this.steering = new Steering(input, "hover", { isPointerBusy: isOverButtons });
  }

  /** Moves the basket for one tick. */
  step(): void {
    const { steering, basket } = this;
    const { shoot } = this.input;
    steering.step();
    let { direction } = steering;
    if (shoot.pressed) this.isShootAlone = true;
    if (direction) {
      this.facing = direction;
      this.isShootAlone = false;
    } else if (shoot.down && this.isShootAlone && shoot.heldTicks >= LONE_DASH_DELAY_TICKS) {
      direction = this.facing;
      steering.dropGoal();
    }
    if (direction) basket.moveBy(direction * (shoot.down ? DASH_PIXELS : WALK_PIXELS));
    else basket.moveBy(steering.towardsPointer(basket.x, POINTER_PIXELS));
  }
}

/** A pointer on Start or Exit is not steering. One beyond the scene is, and it is reported on the last row or column. */
function isOverButtons({ steerX, steerY }: Pointer): boolean {
  return steerX >= FIELD_WIDTH && steerX < SCREEN_WIDTH - 1 && steerY >= FIELD_HEIGHT && steerY < SCENE_HEIGHT - 1;
}
