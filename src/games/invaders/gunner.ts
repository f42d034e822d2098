import { clamp, type Input, Steering } from "rifle-range/engine";
import type { Battlefield } from "./battlefield";
import { CANNON_MAX_X, CANNON_MIN_X, CANNON_PIXELS_PER_TICK } from "./cannon";
import { SHIELD_TOP } from "./shield";

/** Turns the buttons and the pointer into what the cannon does. */
export class Gunner {
  /** It fires by itself, which frees a player who can press only one thing at a time. */
  isAutomatic = false;
  /** It keeps the pointer's goal until the cannon has got there and owes no shot. */
  private readonly steering: Steering;
  /** A touch on the sky is worth one shot, even if the cannon must first roll there, or wait for its last to land. */
  private owesShot = false;

  /** Takes charge of a battlefield's cannon. */
  constructor(
    private readonly input: Input,
    private readonly field: Battlefield,
  ) {
    this.steering = new Steering(input, "press", { bothHoldStill: true });
  }

  /** Rolls the cannon for one tick. Returns true if it should fire now, which it cannot while its shot is in the air. */
  step(): boolean {
    const { input, field, steering } = this;
    let pullsTrigger = input.shoot.down;
    steering.step();
    if (steering.direction) field.cannon.roll(steering.direction);
    if (!steering.isPointing) this.owesShot = false;
    else if (this.followPointer()) pullsTrigger = true;
    if (field.shot.isFlying) return false;
    return pullsTrigger || (this.isAutomatic && !field.isCannonSheltered());
  }

  /** Forgets where the pointer sent the cannon. */
  halt(): void {
    this.steering.dropGoal();
    this.owesShot = false;
  }

  /** Rolls towards the pointer's place, no faster than a button would. Returns true if it is time to fire from there. */
  private followPointer(): boolean {
    const pointer = this.input.pointer;
    const { cannon, shot } = this.field;
    const isOnSky = pointer.down && pointer.steerY < SHIELD_TOP;
    const goalX = clamp(this.steering.goalX, CANNON_MIN_X, CANNON_MAX_X);
    if (pointer.pressed) this.owesShot = isOnSky;
    const gap = goalX - cannon.x;
    if (Math.abs(gap) >= CANNON_PIXELS_PER_TICK) cannon.roll(gap < 0 ? -1 : 1);
    if (Math.abs(goalX - cannon.x) >= CANNON_PIXELS_PER_TICK || shot.isFlying) return false;
    const fires = isOnSky || this.owesShot;
    this.halt();
    return fires;
  }
}
