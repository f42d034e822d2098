import { type Input, type Pointer, SCENE_HEIGHT, SCREEN_WIDTH, Steering } from "rifle-range/engine";
import { type Basket, DASH_PIXELS, POINTER_PIXELS, WALK_PIXELS } from "./basket";
import { BUTTON_HEIGHT, BUTTON_WIDTH, BUTTON_Y, FIELD_HEIGHT, FIELD_WIDTH } from "./layout";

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

/** A button in the bottom bar. It acts only when a press both starts and ends on it, so steering cannot work it. */
export class ScreenButton {
  /** Whether the pointer's latest press began on it. */
  private hasPress = false;

  /** Makes a button with its left edge at a column. */
  constructor(
    private readonly pointer: Pointer,
    readonly x: number,
  ) {}

  /** Whether a press that began on it is still down. */
  get isHeld(): boolean {
    return this.hasPress && this.pointer.down;
  }

  /** Follows the pointer on a tick when it went down or came up, and says whether that was a click. */
  isClicked(isEnabled: boolean): boolean {
    const pointer = this.pointer;
    const isOver = isEnabled && pointer.isIn(this.x, BUTTON_Y, BUTTON_WIDTH, BUTTON_HEIGHT);
    if (pointer.pressed) this.hasPress = isOver;
    return isOver && this.hasPress && pointer.released;
  }
}
