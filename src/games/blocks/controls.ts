import type { Button, Input } from "rifle-range/engine";
import { Gestures } from "./gestures";
import { Move, Moves } from "./moves";
import { ENTRY_TICKS, Phase, type Rules } from "./rules";

/** A held direction first repeats after this many ticks, and then this often. */
export const SHIFT_DELAY_TICKS = 11;
const SHIFT_REPEAT_TICKS = 3;

/** SHOOT held for this long is no longer a tap. */
export const LOWER_HOLD_TICKS = 13;

/** A drop that starts this soon (0.35 s) after a piece has locked by itself was meant for that piece. */
export const LATE_DROP_TICKS = 21;

/** So was a shift or a turn that comes before the next piece could have appeared. */
const LATE_MOVE_TICKS = ENTRY_TICKS;

/** Later than every press. */
const NEVER = Number.POSITIVE_INFINITY;

/**
 * Plays a game by the buttons and the pointer. A press goes to the piece that it was meant for: one that comes before
 * a drop moves the piece that is dropped, and one that comes after it waits for the next.
 */
export class Controls {
  /** The ticks that the game has stood still for, under this press of GO. */
  private stillTicks = 0;
  private lateTicksLeft = 0;
  /** The way that the latest held button shifts: -1, 1, or 0 for none. */
  private direction = 0;
  private ticksToRepeat = 0;
  /** Whether this press of GO came too late for the piece that it was meant for. */
  private isDropLate = false;
  private readonly moves: Moves;
  private readonly gestures: Gestures;

  /** Joins the input to a game. */
  constructor(
    private readonly input: Input,
    private readonly rules: Rules,
  ) {
    this.moves = new Moves(rules);
    this.gestures = new Gestures(input.pointer, rules, this.moves);
  }

  /** Makes this tick's moves, and then lets the game play the tick. */
  step(): void {
    const { input, rules, moves } = this;
    const lateTicks = this.lateTicksLeft;
    if (lateTicks > 0) this.lateTicksLeft--;
    if (input.isActive || this.stillTicks) {
      const { shoot, go, pointer } = input;
      if (go.pressed) this.beginPressOfGo(lateTicks > 0);
      // Drops come first, so that no later move can ride on one.
      else if (this.stillTicks && !go.down) this.endPressOfGo();
      if (go.down) pointer.mute();
      else if (pointer.down || pointer.released) this.gestures.step(lateTicks > 0);
      this.addPresses(go.pressed ? go.serial : 0, NEVER);
      if (lateTicks > LATE_DROP_TICKS - LATE_MOVE_TICKS) moves.clear();
      // Until GO comes up, it may be a drop or a pause. So nothing moves under it:
      // a drop lands on the marker that it was aimed by, and a pause costs not one row.
      if (go.down) {
        this.stillTicks++;
        return;
      }
      this.repeatShift();
      moves.make();
      rules.step(input.down.down || (shoot.down && shoot.heldTicks >= LOWER_HOLD_TICKS));
    } else rules.step(false);
    // A new piece is first seen where the waiting moves have put it.
    if (moves.count > 0) moves.make();
  }

  /** Ends every hold that was moving a piece that has just locked. One that began after its drop is for the next piece. */
  letGoOfPiece(wasDropped: boolean): void {
    const { left, right, down, shoot, go, pointer } = this.input;
    const lockSerial = wasDropped ? Math.max(go.serial, pointer.serial) : NEVER;
    endEarlierHold(left, lockSerial);
    endEarlierHold(right, lockSerial);
    endEarlierHold(down, lockSerial);
    if (shoot.heldTicks >= LOWER_HOLD_TICKS) endEarlierHold(shoot, lockSerial);
    if (!wasDropped) this.lateTicksLeft = LATE_DROP_TICKS;
  }

  /** Makes the moves that were pressed before GO, so that the marker shows them before the piece drops. */
  private beginPressOfGo(isLate: boolean): void {
    const { shoot, go } = this.input;
    this.stillTicks = 0;
    this.isDropLate = isLate;
    this.addPresses(0, go.serial);
    // A quick player's finger is still on SHOOT as the next one comes down on GO.
    if (shoot.down && shoot.heldTicks < LOWER_HOLD_TICKS && shoot.serial < go.serial) {
      this.moves.add(Move.turn);
      shoot.mute();
    }
    this.moves.make();
  }

  /** Drops the piece for a tap. A press that neither dropped nor paused buys no time: the game catches up. */
  private endPressOfGo(): void {
    const { rules, stillTicks } = this;
    const go = this.input.go;
    this.stillTicks = 0;
    if (go.released && !this.isDropLate && rules.phase === Phase.falling) rules.drop();
    // The button's count agrees with this one only if no other screen has come between.
    else if (go.heldTicks === stillTicks - 1) for (let tick = 0; tick < stillTicks; tick++) rules.step(false);
    else this.moves.clear();
  }

  /** Adds the turns and shifts of this tick whose presses came between two serial numbers. */
  private addPresses(after: number, before: number): void {
    const { input, moves } = this;
    const { left, right, up, shoot } = input;
    const isTap = shoot.released && shoot.heldTicks < LOWER_HOLD_TICKS;
    if (up.pressed && isBetween(up.serial, after, before)) moves.add(Move.turn);
    if (isTap && isBetween(shoot.serial, after, before)) moves.add(Move.turn);
    if (input.typed === "Z" && isBetween(input.typedSerial, after, before)) moves.add(Move.turnBack);
    if (left.pressed && isBetween(left.serial, after, before)) this.pressDirection(-1);
    if (right.pressed && isBetween(right.serial, after, before)) this.pressDirection(1);
  }

  /** Shifts once, and starts the wait for a repeat. */
  private pressDirection(direction: number): void {
    this.moves.addShift(direction);
    this.direction = direction;
    this.ticksToRepeat = SHIFT_DELAY_TICKS;
  }

  /** Shifts again and again while a direction is held. The later of two held buttons wins. */
  private repeatShift(): void {
    const { left, right } = this.input;
    if (left.pressed || right.pressed) return;
    let direction = this.direction;
    if (!(direction < 0 ? left : right).down) direction = left.down ? -1 : right.down ? 1 : 0;
    // The delay runs only while a piece is in sight.
    if (direction !== this.direction || this.rules.phase !== Phase.falling) this.ticksToRepeat = SHIFT_DELAY_TICKS;
    else if (direction && --this.ticksToRepeat <= 0) {
      this.ticksToRepeat = SHIFT_REPEAT_TICKS;
      this.moves.addShift(direction);
    }
    this.direction = direction;
  }
}

/** Whether a press came after one and before another, by their serial numbers. */
function isBetween(serial: number, after: number, before: number): boolean {
  return serial > after && serial < before;
}

/** Makes a button do nothing more, if it went down before the press with some serial number. */
function endEarlierHold(button: Button, serial: number): void {
  if (button.serial < serial) button.mute();
}
