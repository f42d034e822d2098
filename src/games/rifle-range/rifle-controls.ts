import type { Input } from "engine/input";
import { Steering } from "engine/widgets/steering";
import { type Rifle, SLIDE_PIXELS } from "./rifle";

/** Moves the rifle by LEFT and RIGHT, or towards a finger on the screen. */
export class RifleControls {
  private readonly steering: Steering;

  /** Joins the input to a rifle. */
  constructor(
    private readonly input: Input,
    private readonly rifle: Rifle,
  ) {
    this.steering = new Steering(input, "drag");
  }

  /** Follows one tick of input. */
  step(): void {
    const { input, rifle, steering } = this;
    if (input.left.down) rifle.steer(-1, input.left.heldTicks);
    if (input.right.down) rifle.steer(1, input.right.heldTicks);
    steering.step();
    rifle.moveBy(steering.towardsPointer(rifle.x, SLIDE_PIXELS));
  }
}
