import type { Input } from "engine/input";
import { Gestures } from "./gestures";
import { Phase, type Round } from "./round";

/** A held direction first repeats after this many ticks, and then this often. */
export const SHIFT_DELAY_TICKS = 11;
const SHIFT_REPEAT_TICKS = 3;

/** SHOOT held for this long is no longer a tap. */
export const LOWER_HOLD_TICKS = 13;

/** A drop that starts this soon (0.35 s) after a piece has locked by itself was meant for that piece. */
export const LATE_DROP_TICKS = 21;

/** Plays a round by the buttons and the pointer. */
export class Controls {
  /** The ticks that the round has stood still for, under this press of GO. */
  private stillTicks = 0;
  private lateTicksLeft = 0;
  /** The way that the latest held button shifts: -1, 1, or 0 for none. */
  private direction = 0;
  private ticksToRepeat = 0;
  /** Whether this press of GO came too late for the piece that it was meant for. */
  private isDropLate = false;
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
    const isLate = this.lateTicksLeft > 0;
    if (isLate) this.lateTicksLeft--;
    if (!input.isActive && !this.stillTicks) {
      round.step(false);
      return;
    }
    const { shoot, go, pointer } = input;
    if (go.pressed) {
      this.stillTicks = 0;
      this.isDropLate = isLate;
    }
    // Until GO comes up, it may be a drop or a pause. So nothing moves under it:
    // a drop lands on the marker that it was aimed by, and a pause costs not one row.
    if (go.down) {
      this.stillTicks++;
      pointer.mute();
      return;
    }
    // Drops come first, so that no move of this tick can ride on one.
    if (this.stillTicks) this.endPressOfGo();
    if (pointer.down || pointer.released) this.gestures.step(isLate);
    this.followDirections();
    if (input.up.pressed || (shoot.released && shoot.heldTicks < LOWER_HOLD_TICKS)) round.turn();
    round.step(input.down.down || (shoot.down && shoot.heldTicks >= LOWER_HOLD_TICKS));
  }

  /** Ends every hold that was moving a piece that has just locked. The next piece needs holds of its own. */
  letGoOfPiece(wasDropped: boolean): void {
    const { left, right, down, shoot } = this.input;
    left.mute();
    right.mute();
    down.mute();
    if (shoot.heldTicks >= LOWER_HOLD_TICKS) shoot.mute();
    if (!wasDropped) this.lateTicksLeft = LATE_DROP_TICKS;
  }

  /** Drops the piece for a tap. A press that neither dropped nor paused buys no time: the round catches up. */
  private endPressOfGo(): void {
    const { round, stillTicks } = this;
    const go = this.input.go;
    this.stillTicks = 0;
    if (go.released && !this.isDropLate && round.phase === Phase.falling) round.drop();
    // The button's count agrees with this one only if no other screen has come between.
    else if (go.heldTicks === stillTicks - 1) for (let tick = 0; tick < stillTicks; tick++) round.step(false);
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
    } else if (direction !== this.direction || this.round.phase !== Phase.falling) {
      // The delay runs only while a piece is in sight.
      this.ticksToRepeat = SHIFT_DELAY_TICKS;
    } else if (direction && --this.ticksToRepeat <= 0) {
      this.ticksToRepeat = SHIFT_REPEAT_TICKS;
      this.round.shift(direction);
    }
    this.direction = direction;
  }
}
