import { SCENE_HEIGHT } from "./display";
import { CONTROL_COUNT, controlOf, isTouch, NO_ORIGIN, type Origin, SCENE, xOf, yOf } from "./origin";

/** A player who has not pressed a control for longer than this (0.5 s) has stopped tapping it. */
export const CALM_TICKS = 30;

/** A second press this soon (0.35 s) after the first makes a double press. */
export const DOUBLE_PRESS_TICKS = 21;

/** Nobody can answer a screen that they have seen for less time than this (a sixth of a second). */
export const GLANCE_TICKS = 10;

/** A click or a tap that lands within this many pixels of another is in the same place. */
const SLIP_PIXELS = 16;

/** A screen is built on the tick of the press that asked for it, or on the next. */
const ANSWER_TICKS = 1;

const EVERY_CONTROL = (1 << CONTROL_COUNT) - 1;
const EVERY_BUTTON = -1;
const LONG_AGO = -CALM_TICKS - 1;

/**
 * Decides which presses count, by two rules. A control is a button, a key or a place on the screen.
 *
 * 1. When a screen arrives by itself, the control that the player was tapping is ignored until they stop.
 * 2. When the player changes the screen, a second press of that control within 0.35 s does nothing. In a plain menu
 *    that holds only for a click or a tap.
 */
export class PressGuard {
  /** The tick that is being played. */
  now = 0;
  /** The last tick on which the first rule still ignores something, unless the tapping goes on. */
  calmTick = -1;

  /** For each control, the tick of its last press, and a bit for the button that it pressed. */
  private readonly pressTicks: number[] = new Array<number>(CONTROL_COUNT).fill(LONG_AGO);
  private readonly buttonBits: number[] = new Array<number>(CONTROL_COUNT).fill(0);
  /** The rectangle round the latest run of taps on the scene. A player who aims by tapping taps all of it. */
  private left = 0;
  private right = 0;
  private top = 0;
  private bottom = 0;
  /** One bit for each control that has not been seen to rest since a screen arrived by itself. */
  private restless = 0;
  private arrivalTick = -1;
  /** The last tick on which every control is ignored. */
  private glanceTick = -1;

  /** The latest press that counted, and the tick on which it went down or came up. */
  private latest = NO_ORIGIN;
  private latestTick = LONG_AGO;
  /** The press that changed the screen, and the last tick on which another like it is its second half. */
  private changer = NO_ORIGIN;
  private doubleTick = -1;
  /** Whether a press of another control in between makes the second press a press of its own. */
  private isInMenu = false;

  /** The ticks until every press counts again, if none comes. */
  get ticksLeft(): number {
    return Math.max(0, this.calmTick - this.now, this.doubleTick - this.now);
  }

  /** Whether a press has only just counted, so that a change of screen now is the player's doing. */
  get isAnswering(): boolean {
    return this.latest !== NO_ORIGIN && this.now - this.latestTick <= ANSWER_TICKS;
  }

  /** One bit for each button that the first rule is ignoring. */
  get ignoredButtons(): number {
    if (this.now >= this.calmTick) return 0;
    if (this.now < this.glanceTick) return EVERY_BUTTON;
    let bits = 0;
    for (let control = 0; control < CONTROL_COUNT; control++) {
      if (this.isStillTapped(control)) bits |= this.buttonBits[control];
    }
    return bits;
  }

  /** Applies the first rule, and ignores every control for `leastTicks`. */
  waitForCalm(leastTicks: number): void {
    this.restless = EVERY_CONTROL;
    this.arrivalTick = this.now;
    this.glanceTick = this.now + leastTicks;
    this.calmTick = Math.max(this.glanceTick, Math.max(...this.pressTicks) + CALM_TICKS);
  }

  /** Applies the second rule, if a press has just counted. The screen that was waiting for calm has then gone. */
  ignoreSecondPress(isPlain: boolean, isInMenu: boolean): void {
    if (!this.isAnswering) return;
    if (this.arrivalTick !== this.now) this.stopWaiting();
    if (isPlain && !isTouch(this.latest)) return;
    this.changer = this.latest;
    this.doubleTick = this.now + DOUBLE_PRESS_TICKS;
    this.isInMenu = isInMenu;
    this.latest = NO_ORIGIN;
  }

  /** Forgets all tapping so far, so that a game which starts now depends on nothing that its recording lacks. */
  forgetTapping(): void {
    this.pressTicks.fill(LONG_AGO);
    this.stopWaiting();
  }

  /** Whether a press that comes some ticks from now is the second half of the one that changed the screen. */
  isSecondPress(origin: Origin, ticksAhead = 0): boolean {
    const { changer } = this;
    if (this.now + ticksAhead > this.doubleTick) return false;
    if (controlOf(origin) === controlOf(changer) && controlOf(origin) !== SCENE) return true;
    if (!isTouch(origin) || !isTouch(changer)) return false;
    return Math.abs(xOf(origin) - xOf(changer)) <= SLIP_PIXELS && Math.abs(yOf(origin) - yOf(changer)) <= SLIP_PIXELS;
  }

  /** Notes a press, and says whether it counts. `buttonBit` stands for the button that it presses, or for the pointer. */
  admits(origin: Origin, buttonBit: number): boolean {
    const control = controlOf(origin);
    // A finger just above a key label presses it on one screen and the scene on another, so it counts as both.
    const isOnScene = isTouch(origin) && yOf(origin) < SCENE_HEIGHT;
    const isTappedPlace = isOnScene && this.isStillTapped(SCENE) && this.isAmongTaps(origin);
    const isTapping = isTappedPlace || (control !== SCENE && this.isStillTapped(control));
    if (isTapping) this.calmTick = this.now + CALM_TICKS;
    else this.restless &= ~((1 << control) | (isOnScene ? 1 << SCENE : 0));
    if (isOnScene) this.noteTap(origin);
    this.pressTicks[control] = this.now;
    this.buttonBits[control] = buttonBit;
    if (isTapping || this.now <= this.glanceTick || this.isSecondPress(origin)) return false;
    if (this.isInMenu) this.doubleTick = -1;
    this.latest = origin;
    this.latestTick = this.now;
    return true;
  }

  /** Notes the end of a press that counted, since some screens change on that. */
  noteRelease(buttonBit: number): void {
    if (this.latest !== NO_ORIGIN && this.buttonBits[controlOf(this.latest)] === buttonBit) this.latestTick = this.now;
  }

  /** Ends the first rule. */
  private stopWaiting(): void {
    this.restless = 0;
    this.calmTick = this.glanceTick = -1;
  }

  /** Whether a control has been tapped without a rest since before a screen arrived by itself. */
  private isStillTapped(control: number): boolean {
    return ((this.restless >> control) & 1) !== 0 && this.now - this.pressTicks[control] <= CALM_TICKS;
  }

  /** Whether a tap lands where the latest run of taps did. */
  private isAmongTaps(origin: Origin): boolean {
    const x = xOf(origin);
    const y = yOf(origin);
    const isAcross = x >= this.left - SLIP_PIXELS && x <= this.right + SLIP_PIXELS;
    return isAcross && y >= this.top - SLIP_PIXELS && y <= this.bottom + SLIP_PIXELS;
  }

  /** Adds a tap on the scene to the latest run, or starts another run with it. */
  private noteTap(origin: Origin): void {
    const x = xOf(origin);
    const y = yOf(origin);
    const isFirst = this.now - this.pressTicks[SCENE] > CALM_TICKS;
    if (isFirst || x < this.left) this.left = x;
    if (isFirst || x > this.right) this.right = x;
    if (isFirst || y < this.top) this.top = y;
    if (isFirst || y > this.bottom) this.bottom = y;
    this.pressTicks[SCENE] = this.now;
  }
}
