import type { Input } from "engine/input";
import { Gestures } from "./gestures";
import type { Round } from "./round";

/** A held direction first repeats after this many ticks, and then this often. */
const SHIFT_DELAY_TICKS = 11;
const SHIFT_REPEAT_TICKS = 3;

/** SHOOT held for this long is no longer a tap. */
export const LOWER_HOLD_TICKS = 13;

/** Plays a round by the four buttons and the pointer. */
export class Controls {
  /** The way that the latest held button shifts: -1, 1, or 0 for none. */
  private direction = 0;
  private ticksToRepeat = 0;
  /** The piece, by its count, that this hold of SHOOT lowers. The next piece needs a hold of its own. */
  private loweredPiece = 0;
  private readonly gestures: Gestures;

  /** Joins the input to a round. */
  constructor(
    private readonly input: Input,
    private readonly round: Round,
  ) {
    this.gestures = new Gestures(input.pointer, round);
  }

  /** Makes this tick's moves, and then lets the round play the tick. */
  step(): void {
    const { input, round } = this;
    if (!input.isActive) {
      round.step(false);
      return;
    }
    const { shoot, go, pointer } = input;
    // Until GO comes up, it may be a drop or a pause. So all stands still under it:
    // a drop lands where it was aimed, and a pause costs not one row.
    if (!go.down || go.pressed) this.followDirections();
    if (shoot.released && shoot.heldTicks < LOWER_HOLD_TICKS) round.turn();
    if (go.down) return;
    if (pointer.down || pointer.released) this.gestures.step();
    if (go.released) round.drop();
    round.step(this.followHold());
  }

  /** Shifts on a press, and again and again after a delay. The later of two held buttons wins. */
  private followDirections(): void {
    const { left, right } = this.input;
    let direction = this.direction;
    if (left.pressed) direction = -1;
    else if (right.pressed) direction = 1;
    else if (!(direction < 0 ? left : right).down) direction = left.down ? -1 : right.down ? 1 : 0;
    if (left.pressed || right.pressed) {
      this.ticksToRepeat = SHIFT_DELAY_TICKS;
      this.round.shift(direction);
    } else if (direction !== this.direction) this.ticksToRepeat = SHIFT_DELAY_TICKS;
    else if (direction && --this.ticksToRepeat <= 0) {
      this.ticksToRepeat = SHIFT_REPEAT_TICKS;
      this.round.shift(direction);
    }
    this.direction = direction;
  }

  /** Whether SHOOT is lowering the piece in play. */
  private followHold(): boolean {
    const shoot = this.input.shoot;
    if (!shoot.down || shoot.heldTicks < LOWER_HOLD_TICKS) return false;
    if (shoot.heldTicks === LOWER_HOLD_TICKS) this.loweredPiece = this.round.pieceToPlay;
    return this.loweredPiece === this.round.pieces;
  }
}
