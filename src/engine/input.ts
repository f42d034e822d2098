import { Button } from "./button";
import { TICKS_PER_SECOND } from "./clock";
import { SCENE_HEIGHT, SCREEN_HEIGHT, SCREEN_WIDTH } from "./display";
import { clamp, divide } from "./maths";
import { buttonOrigin, isTouch, KEY_WIDTH, labelOrigin, NO_ORIGIN, type Origin, type Source } from "./origin";
import { Pointer } from "./pointer";
import { GLANCE_TICKS, PressGuard } from "./press-guard";

export { KEY_WIDTH } from "./origin";
export { CALM_TICKS } from "./press-guard";

/** The four buttons that every host has, from left to right. They reach everything. */
export const BUTTON_NAMES = Object.freeze(["LEFT", "SHOOT", "RIGHT", "GO"] as const);

/** Those, and two that only make things quicker. Hosts name a button by its index here. */
export const ALL_BUTTON_NAMES = Object.freeze([...BUTTON_NAMES, "UP", "DOWN"] as const);
export type MainButtonName = (typeof BUTTON_NAMES)[number];
export type ButtonName = (typeof ALL_BUTTON_NAMES)[number];
export type PointerAction = "down" | "move" | "up" | "right";

/** Holding GO for this long (0.6 s) pauses the game. */
export const PAUSE_HOLD_TICKS = 36;

/** GO held for this long (0.35 s) is on its way to a pause, so letting go then does nothing. */
export const TAP_TICKS = 21;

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
  /** Decides which presses count. */
  readonly guard = new PressGuard();
  /** Ticks since a host last reported anything, or since anything was last held to some effect. */
  idleTicks = 0;
  /** Whether anything is down or changed on this tick. When it is false, no control needs a look. */
  isActive = false;
  /** One bit for each of the four buttons that is physically down. */
  lit = 0;
  /** A button or the pointer went down on this tick. */
  anyPressed = false;
  /** Whether the latest press was a click or a tap, on the scene or on a key label. */
  isTouching = false;
  /** The capital letter, digit or dash that was typed on this tick, or "". Only a host with a keyboard has them. */
  typed = "";
  /** Where the latest typed character comes among the presses, as `Button.serial` counts them. */
  typedSerial = 0;
  /** How long GO has been held towards a pause, or -1. A press that is ignored counts for this, but a new screen stops it. */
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
  private lastSerial = 0;

  /** The ticks until every press counts again, if none comes. */
  get calmTicksLeft(): number {
    return this.guard.ticksLeft;
  }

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

  /** Reports a real button, or something else that works it. */
  setButton(index: number, isDown: boolean, source?: Source): void {
    this.controls[index].set(HELD_BY_HAND, isDown, buttonOrigin(index, source));
    this.wake(index, isDown);
  }

  /** Reports a typed character. Each gets a tick of its own. */
  type(character: string): void {
    this.waitingText += character;
    this.typedSerial = ++this.lastSerial;
    this.isTouching = false;
    // The pointer's bit serves to wake `step`. An idle pointer then goes straight back to rest.
    this.wake(POINTER_INDEX, false);
  }

  /**
   * Reports the pointer. A press on a key label works that button instead. A host that has moved a finger down onto a
   * label gives the row that it really touched as `touchedY`.
   */
  setPointer(action: PointerAction, x: number, y: number, touchedY: number = y): void {
    const isOnScreen = x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT;
    const isOnScene = isOnScreen && y < SCENE_HEIGHT;
    if (this.touchedKey >= 0) {
      if (action === "move" || action === "right") return;
      this.touchKey(false, NO_ORIGIN);
      this.touchedKey = -1;
      if (action === "up") return;
    }
    if (action === "down" && !isOnScene) {
      if (!isOnScreen) return;
      this.touchedKey = divide(x, KEY_WIDTH);
      this.touchKey(true, labelOrigin(x, touchedY));
      return;
    }
    const pointer = this.pointer;
    const sceneX = clamp(x, 0, SCREEN_WIDTH - 1);
    const sceneY = clamp(y, 0, SCENE_HEIGHT - 1);
    // A drag may leave the scene. A mouse that has left it still steers, but points at nothing.
    if (isOnScene || pointer.isHeld) pointer.moveTo(sceneX, sceneY);
    else if (action === "move") pointer.steerTo(sceneX, sceneY);
    if (action === "down" || action === "up") pointer.press(action === "down");
    else if (action === "right" && isOnScene) pointer.rightClick();
    this.wake(POINTER_INDEX, action === "down");
  }

  /** Moves on one tick. */
  step(): void {
    this.idleTicks++;
    this.guard.now++;
    this.isActive = this.busy !== 0;
    if (this.isActive) this.stepControls();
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
   * Call this when a screen arrives by itself. The control that the player was tapping is ignored until they stop, and
   * any other works after `leastTicks`.
   */
  waitForCalm(leastTicks: number = GLANCE_TICKS): void {
    this.guard.waitForCalm(leastTicks);
    this.muteControls();
  }

  /** Call this when a press has changed the screen. A second press of that control within 0.35 s does nothing. */
  ignoreDoublePress(): void {
    this.guard.ignoreSecondPress(false, false);
  }

  /** Call this instead when the new screen is a plain menu, which quick presses of a button may run through. */
  ignoreDoubleClick(): void {
    this.guard.ignoreSecondPress(true, true);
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
      if (control === this.go) this.followPauseHold(bit);
      if (control.pressed || (index === POINTER_INDEX && this.pointer.rightClicked)) this.judgePress(control, bit);
      else if (control.released) this.guard.noteRelease(bit);
      if (control.down) this.idleTicks = 0;
      if (index < BUTTON_NAMES.length) this.lit = control.lit ? this.lit | bit : this.lit & ~bit;
    }
    if (this.waitingText) {
      this.typed = this.waitingText[0];
      this.waitingText = this.waitingText.slice(1);
      this.busy |= 1 << POINTER_INDEX;
    } else this.typed = "";
  }

  /** Counts how long GO has been held. A press that is ignored must stay busy, or it could never pause. */
  private followPauseHold(bit: number): void {
    if (!this.go.lit) this.pauseTicks = -1;
    else if (this.go.pressed || this.pauseTicks >= 0) this.pauseTicks++;
    if (this.pauseTicks >= 0) this.busy |= bit;
  }

  /** Lets a press count, or makes it do nothing. */
  private judgePress(control: Button, bit: number): void {
    this.isTouching = isTouch(control.origin);
    if (!this.guard.admits(control.origin, bit)) control.mute();
    else if (control.pressed) this.anyPressed = true;
  }

  /** Presses or lets go of the button whose label is touched. */
  private touchKey(isDown: boolean, origin: Origin): void {
    this.controls[this.touchedKey].set(HELD_BY_POINTER, isDown, origin);
    this.wake(this.touchedKey, isDown);
  }

  /** Notes that a control has news. */
  private wake(index: number, isPress: boolean): void {
    if (isPress) this.controls[index].serial = ++this.lastSerial;
    this.busy |= 1 << index;
    this.idleTicks = 0;
  }
}
