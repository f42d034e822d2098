import type { Rifle } from "games/rifle-range/rifle";
import type { Handheld } from "sim/headless/handheld";
import { Finger } from "./finger";

/** A finger steers on the rifle's stock, where it hides nothing. */
const STEERING_ROW = 205;

/** How a Rifle Range bot works the handheld. Its decisions are the same with either kind. */
export interface Hands {
  /** Called first on every tick. Returns false while a tap is still on its way. */
  getReady(): boolean;
  /** Moves the rifle towards a place, or holds it there. */
  steer(rifle: Rifle, x: number): void;
  /** Fires from where the rifle is. Returns false if that cannot be done yet. */
  fire(rifle: Rifle): boolean;
  /** Whether a tap would now take the finger off the range, and so fire. */
  readonly isAiming: boolean;
  /** Taps a button. */
  tap(button: "SHOOT" | "GO"): void;
  /** Lets go of everything. */
  rest(): void;
}

/** Hands on the four buttons. */
export class ButtonHands implements Hands {
  readonly isAiming = false;

  /** Holds a handheld. */
  constructor(private readonly handheld: Handheld) {}

  getReady(): boolean {
    this.handheld.set("SHOOT", false).set("GO", false);
    return true;
  }

  steer(rifle: Rifle, x: number): void {
    this.handheld.set("LEFT", x < rifle.x).set("RIGHT", x > rifle.x);
  }

  fire(): boolean {
    this.rest();
    this.tap("SHOOT");
    return true;
  }

  tap(button: "SHOOT" | "GO"): void {
    this.handheld.set(button, true);
  }

  rest(): void {
    this.handheld.set("LEFT", false).set("RIGHT", false);
  }
}

/** One finger on the touch screen. */
export class OneFinger implements Hands {
  private readonly finger: Finger;
  /** The label that it is hopping to, if any. */
  private key: "SHOOT" | "GO" | undefined = undefined;
  private isOnKey = false;

  /** Hovers over a handheld. */
  constructor(handheld: Handheld) {
    this.finger = new Finger(handheld);
  }

  get isAiming(): boolean {
    return this.finger.isDown && !this.isOnKey;
  }

  getReady(): boolean {
    if (this.key && this.finger.landOnKey(this.key)) {
      this.key = undefined;
      this.isOnKey = true;
    } else if (this.isOnKey && this.finger.lift()) this.isOnKey = false;
    return !this.key && !this.isOnKey;
  }

  steer(_rifle: Rifle, x: number): void {
    this.finger.slideTo(x, STEERING_ROW);
  }

  fire(rifle: Rifle): boolean {
    return this.finger.slideTo(rifle.x, STEERING_ROW) && this.finger.lift();
  }

  tap(button: "SHOOT" | "GO"): void {
    this.key = button;
  }

  rest(): void {
    this.finger.lift();
  }
}
