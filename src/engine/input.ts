import { Button } from "./button";
import { TICKS_PER_SECOND } from "./clock";
import { SCENE_HEIGHT, SCREEN_HEIGHT, SCREEN_WIDTH } from "./display";
import { clamp, divide } from "./maths";
import { Pointer } from "./pointer";

/** The buttons from left to right. Hosts name a button by its index here. */
export const BUTTON_NAMES = Object.freeze(["LEFT", "SHOOT", "RIGHT", "GO"] as const);
export type ButtonName = (typeof BUTTON_NAMES)[number];
export type PointerAction = "down" | "move" | "up" | "right";

/** The width of each key label under the scene. */
export const KEY_WIDTH = SCREEN_WIDTH >> 2;

/** Holding GO for this long (0.6 s) pauses the game. */
export const PAUSE_HOLD_TICKS = 36;

/** With no input for this long, the arcade dozes: an action game pauses and the light dims. */
export const DOZE_TICKS = 60 * TICKS_PER_SECOND;

const HELD_BY_HAND = 1;
const HELD_BY_POINTER = 2;
const POINTER_INDEX = BUTTON_NAMES.length;

/** The four buttons and the pointer. Hosts report to it at any time, and rules read it once a tick. */
export class Input {
  readonly left = new Button();
  readonly shoot = new Button();
  readonly right = new Button();
  readonly go = new Button();
  readonly pointer = new Pointer();
  /** Ticks since a host last reported anything. */
  idleTicks = 0;
  /** Whether anything is down or changed on this tick. When it is false, no control needs a look. */
  isActive = false;
  /** One bit for each button that is physically down. */
  lit = 0;
  /** A button or the pointer went down on this tick. */
  anyPressed = false;
  /** The number key, 1 to 9, that was pressed on this tick, or 0. Only a host with a keyboard has them. */
  digit = 0;

  private readonly controls: readonly Button[] = [this.left, this.shoot, this.right, this.go, this.pointer];
  /** One bit for each control that is not at rest. Most ticks have none, and then cost almost nothing. */
  private busy = 0;
  /** The button whose label the pointer is holding, or -1. */
  private touchedKey = -1;
  private waitingDigit = 0;

  /** How far a choice in a list moves on this tick: -1 for LEFT, 1 for RIGHT, or 0. A held button repeats. */
  get listStep(): number {
    return (this.right.repeated ? 1 : 0) - (this.left.repeated ? 1 : 0);
  }

  /** The way that is held: -1 for LEFT, 1 for RIGHT, or 0. With both down the later press wins, so a turn never stalls. */
  get heldDirection(): number {
    const { left, right } = this;
    if (left.down) return right.down && right.heldTicks <= left.heldTicks ? 1 : -1;
    return right.down ? 1 : 0;
  }

  /** Reports a real button. */
  setButton(index: number, isDown: boolean): void {
    this.controls[index].set(HELD_BY_HAND, isDown);
    this.wake(index);
  }

  /** Reports a press of a number key. */
  setDigit(digit: number): void {
    this.waitingDigit = digit;
    // The pointer's bit serves to wake `step`. An idle pointer then goes straight back to rest.
    this.wake(POINTER_INDEX);
  }

  /** Reports the pointer. A press on a key label works that button instead. */
  setPointer(action: PointerAction, x: number, y: number): void {
    const isOnScreen = x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT;
    const isOnScene = isOnScreen && y < SCENE_HEIGHT;
    if (this.touchedKey >= 0) {
      if (action === "move" || action === "right") return;
      this.touchKey(false);
      this.touchedKey = -1;
      if (action === "up") return;
    }
    if (action === "down" && !isOnScene) {
      if (!isOnScreen) return;
      this.touchedKey = divide(x, KEY_WIDTH);
      this.touchKey(true);
      return;
    }
    const pointer = this.pointer;
    // A drag may leave the scene, but a mouse on its way to the labels must not steer the game.
    if (isOnScene || pointer.lit) pointer.moveTo(clamp(x, 0, SCREEN_WIDTH - 1), clamp(y, 0, SCENE_HEIGHT - 1));
    if (action === "down") pointer.press();
    else if (action === "up") pointer.set(1, false);
    else if (action === "right" && isOnScene) pointer.rightClick();
    this.wake(POINTER_INDEX);
  }

  /** Moves on one tick. */
  step(): void {
    this.idleTicks++;
    let waiting = this.busy;
    this.isActive = waiting !== 0;
    if (waiting === 0) return;
    this.anyPressed = false;
    for (let index = 0; waiting !== 0; index++, waiting >>= 1) {
      if ((waiting & 1) === 0) continue;
      const control = this.controls[index];
      const bit = 1 << index;
      if (!control.step()) this.busy &= ~bit;
      if (control.pressed) this.anyPressed = true;
      if (index < POINTER_INDEX) this.lit = control.lit ? this.lit | bit : this.lit & ~bit;
    }
    this.digit = this.waitingDigit;
    this.waitingDigit = 0;
    if (this.digit) this.busy |= 1 << POINTER_INDEX;
  }

  /** Makes everything that is held now do nothing until it is pressed again. Call it on a change of screen. */
  mute(): void {
    for (const control of this.controls) control.mute();
    this.anyPressed = false;
    this.digit = 0;
  }

  /** Presses or lets go of the button whose label is touched. */
  private touchKey(isDown: boolean): void {
    this.controls[this.touchedKey].set(HELD_BY_POINTER, isDown);
    this.wake(this.touchedKey);
  }

  /** Notes that a control has news. */
  private wake(index: number): void {
    this.busy |= 1 << index;
    this.idleTicks = 0;
  }
}
