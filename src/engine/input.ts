import { Button } from "./button";
import { TICKS_PER_SECOND } from "./clock";
import { SCENE_HEIGHT, SCREEN_HEIGHT, SCREEN_WIDTH } from "./display";
import { clamp, divide } from "./maths";
import { Pointer } from "./pointer";

/** The four buttons that every host has, from left to right. They reach everything. */
export const BUTTON_NAMES = Object.freeze(["LEFT", "SHOOT", "RIGHT", "GO"] as const);

/** Those, and two that only make things quicker. Hosts name a button by its index here. */
export const ALL_BUTTON_NAMES = Object.freeze([...BUTTON_NAMES, "UP", "DOWN"] as const);
export type MainButtonName = (typeof BUTTON_NAMES)[number];
export type ButtonName = (typeof ALL_BUTTON_NAMES)[number];
export type PointerAction = "down" | "move" | "up" | "right";

/** The width of each key label under the scene. */
export const KEY_WIDTH = SCREEN_WIDTH >> 2;

/** Holding GO for this long (0.6 s) pauses the game. */
export const PAUSE_HOLD_TICKS = 36;

/** GO held for this long (0.35 s) is on its way to a pause, so letting go then does nothing. */
export const TAP_TICKS = 21;

/** A player who has pressed nothing for this long (0.5 s) has stopped pressing. */
export const CALM_TICKS = 30;

/** With no input for this long, the arcade dozes: an action game pauses and the light dims. */
export const DOZE_TICKS = 60 * TICKS_PER_SECOND;

const HELD_BY_HAND = 1;
const HELD_BY_POINTER = 2;
const POINTER_INDEX = ALL_BUTTON_NAMES.length;

/** The buttons and the pointer. Hosts report to it at any time, and rules read it once a tick. */
export class Input {
  readonly left = new Button();
  readonly shoot = new Button();
  readonly right = new Button();
  readonly go = new Button(TAP_TICKS);
  readonly up = new Button();
  readonly down = new Button();
  readonly pointer = new Pointer();
  /** Ticks since a host last reported anything. */
  idleTicks = 0;
  /** Whether anything is down or changed on this tick. When it is false, no control needs a look. */
  isActive = false;
  /** One bit for each of the four buttons that is physically down. */
  lit = 0;
  /** A button or the pointer went down on this tick. */
  anyPressed = false;
  /** The capital letter, digit or dash that was typed on this tick, or "". Only a host with a keyboard has them. */
  typed = "";
  /** While this is above zero, every press does nothing but start it again. */
  calmTicksLeft = 0;
  /** How long GO has been held towards a pause, or -1. Waiting for calm does not stop this, but a new screen does. */
  pauseTicks = -1;

  private readonly controls: readonly Button[] = [
    this.left,
    this.shoot,
    this.right,
    this.go,
    this.up,
    this.down,
    this.pointer,
  ];
  /** One bit for each control that is not at rest. Most ticks have none, and then cost almost nothing. */
  private busy = 0;
  /** The button whose label the pointer is holding, or -1. */
  private touchedKey = -1;
  private waitingText = "";
  private ticksSincePress = CALM_TICKS;

  /** The number key, 1 to 9, that was pressed on this tick, or 0. */
  get digit(): number {
    return this.typed ? "123456789".indexOf(this.typed) + 1 : 0;
  }

  /** How far a choice in a list moves on this tick: -1 for LEFT or UP, 1 for RIGHT or DOWN, or 0. A held button repeats. */
  get listStep(): number {
    return (this.right.repeated || this.down.repeated ? 1 : 0) - (this.left.repeated || this.up.repeated ? 1 : 0);
  }

  /** How far a cursor on a board moves down on this tick: -1 for UP, 1 for DOWN, or 0. A held button repeats. */
  get verticalStep(): number {
    return (this.down.repeated ? 1 : 0) - (this.up.repeated ? 1 : 0);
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

  /** Reports a typed character. Each gets a tick of its own. */
  type(character: string): void {
    this.waitingText += character;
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
    const sceneX = clamp(x, 0, SCREEN_WIDTH - 1);
    const sceneY = clamp(y, 0, SCENE_HEIGHT - 1);
    // A drag may leave the scene. A mouse that has left it still steers, but points at nothing.
    if (isOnScene || pointer.lit) pointer.moveTo(sceneX, sceneY);
    else if (action === "move") pointer.steerTo(sceneX, sceneY);
    if (action === "down") pointer.press();
    else if (action === "up") pointer.set(1, false);
    else if (action === "right" && isOnScene) pointer.rightClick();
    this.wake(POINTER_INDEX);
  }

  /** Moves on one tick. */
  step(): void {
    this.idleTicks++;
    this.ticksSincePress++;
    this.isActive = this.busy !== 0;
    if (this.isActive) this.stepControls();
    if (this.calmTicksLeft === 0) return;
    this.calmTicksLeft = this.ticksSincePress === 0 ? CALM_TICKS : this.calmTicksLeft - 1;
    this.muteControls();
  }

  /** Counts ticks that a long frame dropped, so that a hold of GO is measured by the clock. */
  skip(ticks: number): void {
    if (this.go.down) this.go.heldTicks += ticks;
    if (this.pauseTicks >= 0) this.pauseTicks += ticks;
  }

  /** Makes everything that is held now do nothing until it is pressed again. Call it on a change of screen. */
  mute(): void {
    this.pauseTicks = -1;
    this.muteControls();
  }

  /**
   * Takes no press until the player has stopped pressing, and for `leastTicks` in any case. Call it when something
   * arrives by itself, so that presses meant for what came before do not land on it.
   */
  waitForCalm(leastTicks: number = CALM_TICKS): void {
    this.calmTicksLeft = Math.max(leastTicks, CALM_TICKS - this.ticksSincePress);
    this.muteControls();
  }

  /** Makes the presses so far do nothing more. */
  private muteControls(): void {
    for (const control of this.controls) control.mute();
    this.anyPressed = false;
    this.typed = "";
  }

  /** Steps the controls that are not at rest, and takes the next typed character. */
  private stepControls(): void {
    this.anyPressed = false;
    for (let index = 0, waiting = this.busy; waiting !== 0; index++, waiting >>= 1) {
      if ((waiting & 1) === 0) continue;
      const control = this.controls[index];
      const bit = 1 << index;
      if (!control.step()) this.busy &= ~bit;
      if (control.pressed) this.anyPressed = true;
      if (index < BUTTON_NAMES.length) this.lit = control.lit ? this.lit | bit : this.lit & ~bit;
    }
    if (!this.go.lit) this.pauseTicks = -1;
    else if (this.go.pressed || this.pauseTicks >= 0) this.pauseTicks++;
    if (this.waitingText) {
      this.typed = this.waitingText[0];
      this.waitingText = this.waitingText.slice(1);
      this.busy |= 1 << POINTER_INDEX;
    } else this.typed = "";
    if (this.anyPressed || this.typed) this.ticksSincePress = 0;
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
