import { landingRow } from "arcade/key-reach";
import { SCENE_HEIGHT, SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { BUTTON_NAMES, KEY_WIDTH, type MainButtonName } from "engine/input";
import { clamp } from "engine/maths";
import type { Handheld } from "sim/headless/handheld";

/** From lifting at one place to landing at another takes 300 ms. */
export const HOP_TICKS = 18;

/** A finger that comes down again within this many pixels has not hopped, and needs only 100 ms in the air. */
export const SAME_PLACE_PIXELS = 8;
export const BOUNCE_TICKS = 6;

/** The shortest touch: 67 ms. */
export const TAP_TICKS = 4;

/** The furthest that it slides in a tick, which takes it across the screen in 450 ms. */
export const SLIDE_PIXELS = 12;

const KEY_ROW = (SCENE_HEIGHT + SCREEN_HEIGHT) >> 1;

/**
 * A bot's only finger, on a board's touch screen. It touches one place at a time, and takes time to get to the next.
 * A bot says on every tick what it wants, and each method returns whether the finger has done that yet.
 */
export class Finger {
  isDown = false;
  /** Where it is, or where it last was. */
  x = 0;
  y = 0;
  /** The tick on which it last landed or lifted. */
  private changedAt = -HOP_TICKS;
  private slidAt = -1;

  /** Hovers over a handheld, ready to land anywhere. */
  constructor(private readonly handheld: Handheld) {}

  /** How long it has been down, or up. */
  get ticksSinceChange(): number {
    return this.handheld.tick - this.changedAt;
  }

  /** How many ticks it needs to make a new touch at a place, counting any that it needs to lift first. */
  ticksToLand(x: number, y: number): number {
    const inAir = this.isNear(x, y) ? BOUNCE_TICKS : HOP_TICKS;
    if (this.isDown) return Math.max(0, TAP_TICKS - this.ticksSinceChange) + inAir;
    return Math.max(0, inAir - this.ticksSinceChange);
  }

  /** Makes a new touch at a place, lifting first if it is down. It is true on the tick of the landing, and stays down. */
  land(x: number, y: number): boolean {
    if (!this.lift() || this.ticksToLand(x, y) > 0) return false;
    const { handheld } = this;
    this.moveTo(x, y);
    this.isDown = true;
    this.changedAt = this.slidAt = handheld.tick;
    handheld.point("down", this.x, landingRow(handheld.arcade.screen, this.x, this.y));
    return true;
  }

  /** Makes a new touch on a button's label, as `land` does. */
  landOnKey(name: MainButtonName): boolean {
    return this.land(keyColumn(name), KEY_ROW);
  }

  /** Holds a button's label down, hopping there if it is anywhere else. It is true for as long as it is there. */
  holdKey(name: MainButtonName): boolean {
    return (this.isDown && this.isNear(keyColumn(name), KEY_ROW)) || this.landOnKey(name);
  }

  /** Slides towards a place without lifting, or lands there if it is up. It is true for as long as it is there. */
  slideTo(x: number, y: number): boolean {
    if (!this.isDown) return this.land(x, y);
    const { handheld, x: fromX, y: fromY } = this;
    const distance = Math.hypot(x - fromX, y - fromY);
    const reach = this.slidAt === handheld.tick ? 0 : SLIDE_PIXELS;
    const share = distance <= reach ? 1 : reach / distance;
    this.moveTo(fromX + (x - fromX) * share, fromY + (y - fromY) * share);
    this.slidAt = handheld.tick;
    if (this.x !== fromX || this.y !== fromY) handheld.point("move", this.x, this.y);
    return share === 1;
  }

  /** Slides on the scene as `slideTo` does, but hops there if it is on the key bar, from which no slide steers. */
  steer(x: number, y: number): boolean {
    return this.y >= SCENE_HEIGHT ? this.land(x, y) : this.slideTo(x, y);
  }

  /** Lifts, once it has been down for as long as a tap takes. It is true for as long as it is up. */
  lift(): boolean {
    if (this.isDown && this.ticksSinceChange >= TAP_TICKS) {
      this.isDown = false;
      this.changedAt = this.handheld.tick;
      this.handheld.point("up", this.x, this.y);
    }
    return !this.isDown;
  }

  /** Whether a place is so near that no hop is needed. */
  private isNear(x: number, y: number): boolean {
    return Math.hypot(x - this.x, y - this.y) <= SAME_PLACE_PIXELS;
  }

  /** Takes the pixel of the screen that is nearest to a place. */
  private moveTo(x: number, y: number): void {
    this.x = clamp(Math.round(x), 0, SCREEN_WIDTH - 1);
    this.y = clamp(Math.round(y), 0, SCREEN_HEIGHT - 1);
  }
}

/** The middle of a button's label. */
function keyColumn(name: MainButtonName): number {
  return BUTTON_NAMES.indexOf(name) * KEY_WIDTH + (KEY_WIDTH >> 1);
}
