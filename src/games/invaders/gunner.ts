import type { Input } from "engine/input";
import { clamp } from "engine/maths";
import type { Battlefield } from "./battlefield";
import { CANNON_MAX_X, CANNON_MIN_X, CANNON_PIXELS_PER_TICK } from "./cannon";
import { SHIELD_TOP } from "./shield";

const NO_GOAL = -1;

/** Turns the buttons and the pointer into what the cannon does. */
export class Gunner {
  /** It fires by itself, which frees a player who can press only one thing at a time. */
  isAutomatic = false;
  /** Where the pointer last sent the cannon, until it gets there. */
  private goalX = NO_GOAL;
  private firesAtGoal = false;

  /** Takes charge of a battlefield's cannon. */
  constructor(
    private readonly input: Input,
    private readonly field: Battlefield,
  ) {}

  /** Rolls the cannon for one tick. Returns true if it should fire now, which it cannot while its shot is in the air. */
  step(): boolean {
    const { left, right, shoot, pointer } = this.input;
    const field = this.field;
    let pullsTrigger = shoot.down;
    if (left.down || right.down) {
      this.goalX = NO_GOAL;
      if (left.down !== right.down) field.cannon.roll(left.down ? -1 : 1);
    } else {
      if (pointer.down) {
        this.goalX = clamp(pointer.x, CANNON_MIN_X, CANNON_MAX_X);
        this.firesAtGoal = pointer.y < SHIELD_TOP;
      }
      if (this.goalX !== NO_GOAL && this.rollToGoal() && this.firesAtGoal) pullsTrigger = true;
    }
    if (field.shot.isFlying) return false;
    return pullsTrigger || (this.isAutomatic && !field.isCannonSheltered());
  }

  /** Forgets where the pointer sent the cannon. */
  halt(): void {
    this.goalX = NO_GOAL;
  }

  /** Rolls towards the goal, no faster than a button would. Returns true once it is there. */
  private rollToGoal(): boolean {
    const cannon = this.field.cannon;
    const gap = this.goalX - cannon.x;
    if (gap >= CANNON_PIXELS_PER_TICK) cannon.roll(1);
    else if (gap <= -CANNON_PIXELS_PER_TICK) cannon.roll(-1);
    if (Math.abs(this.goalX - cannon.x) >= CANNON_PIXELS_PER_TICK) return false;
    this.goalX = NO_GOAL;
    return true;
  }
}
