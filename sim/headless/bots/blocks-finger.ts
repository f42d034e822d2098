import { CELL, WELL_LEFT, WELL_TOP, WELL_WIDTH } from "games/blocks/layout";
import { ENTRY_X } from "games/blocks/piece";
import type { Handheld } from "sim/headless/handheld";
import { Lookout, type Placement, tidy } from "./blocks-planner";
import type { Bot } from "./bot";
import { Finger } from "./finger";

/** Where every touch begins. */
const HOME_X = WELL_LEFT + (WELL_WIDTH >> 1);
const HOME_Y = WELL_TOP + 8 * CELL;

/** A little more than a stroke needs to drop the piece. */
const STROKE_PIXELS = 4 * CELL;

/**
 * Sees and plans as `Docker` does, and plays with one finger: a tap for each turn, and then one touch that drags the
 * piece across and strokes it down.
 */
export class FingerDocker implements Bot {
  private readonly lookout: Lookout;
  private readonly finger: Finger;
  /** What is left to do for this piece. Each is tried on every tick until it says that it is done. */
  private deeds: (() => boolean)[] = [];

  /** Plays the game on a handheld. */
  constructor(handheld: Handheld) {
    this.lookout = new Lookout(handheld, tidy);
    this.finger = new Finger(handheld);
  }

  act(): void {
    const placement = this.lookout.watch();
    if (placement) this.plan(placement);
    if (this.deeds[0]?.()) this.deeds.shift();
  }

  /** Lists the gestures that take a piece to its place. */
  private plan({ turns, x }: Placement): void {
    const { finger } = this;
    const land = (): boolean => finger.land(HOME_X, HOME_Y);
    const goalX = HOME_X + (x - ENTRY_X) * CELL;
    this.deeds = [
      // Each landing lifts the finger first, which ends the tap before it.
      ...new Array<() => boolean>(turns + 1).fill(land),
      () => finger.slideTo(goalX, HOME_Y),
      () => finger.slideTo(goalX, HOME_Y + STROKE_PIXELS),
      () => finger.lift(),
    ];
  }
}
