import { divide } from "rifle-range/engine";
import { centreX, centreY } from "./layout";
import { capturesOf, type Move, type Position } from "./position";
import { jumpedBy } from "./squares";

const STEP_TICKS = 10;
const JUMP_TICKS = 16;

/** How high a piece rises in the middle of a hop. */
const STEP_LIFT_PIXELS = 3;
const JUMP_LIFT_PIXELS = 12;

/** A move being carried out on the screen, a hop at a time. The rules have made it already. */
export class Flight {
  /** The mask of the pieces jumped so far, and of the latest of them. */
  taken = 0;
  victim = 0;
  private hop = 0;
  private ticks = 0;
  private readonly hopTicks: number;
  private readonly liftPixels: number;

  /** Picks up the piece. */
  constructor(
    readonly before: Position,
    readonly move: Move,
  ) {
    const isJump = capturesOf(move) !== 0;
    this.hopTicks = isJump ? JUMP_TICKS : STEP_TICKS;
    this.liftPixels = isJump ? JUMP_LIFT_PIXELS : STEP_LIFT_PIXELS;
  }

  /** How long the whole move takes. */
  get allTicks(): number {
    return (this.move.length - 1) * this.hopTicks;
  }

  /** Whether the piece has landed for the last time. */
  get isDone(): boolean {
    return this.hop === this.move.length - 1;
  }

  /** The middle of the piece across the screen, until it is done. */
  get x(): number {
    return this.between(centreX(this.move[this.hop]), centreX(this.move[this.hop + 1]));
  }

  /** The middle of the piece down the screen, until it is done. It follows a parabola. */
  get y(): number {
    const { ticks, hopTicks } = this;
    const lift = divide(4 * this.liftPixels * ticks * (hopTicks - ticks), hopTicks * hopTicks);
    return this.between(centreY(this.move[this.hop]), centreY(this.move[this.hop + 1])) - lift;
  }

  /** Moves on one tick. Returns true if the piece landed. */
  step(): boolean {
    if (++this.ticks < this.hopTicks) return false;
    this.ticks = 0;
    this.victim = jumpedBy(this.move[this.hop], this.move[++this.hop]);
    this.taken |= this.victim;
    return true;
  }

  /** The point that the hop has reached between two others. */
  private between(from: number, to: number): number {
    return from + divide((to - from) * this.ticks, this.hopTicks);
  }
}
