import { landingRow } from "arcade/key-reach";
import type { Screen } from "arcade/screen";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { PointerAction } from "engine/input";
import { clamp } from "engine/maths";
import { type BoardSettings, MIRRORED, SIDEWAYS, UPSIDE_DOWN } from "./board-settings";

/** Where touches go. */
export type TouchReport = (action: PointerAction, x: number, y: number) => void;

/** What Piu calls as a finger comes down or moves. */
type OnTouch = (content: unknown, id: number, x: number, y: number) => void;

/** The part of a Piu behaviour that follows one finger. */
export interface TouchBehaviour {
  readonly onTouchBegan: OnTouch;
  readonly onTouchMoved: OnTouch;
  readonly onTouchEnded: () => void;
  readonly onTouchCancelled: () => void;
}

/**
 * Passes Piu's touches on. A finger lifts at the last point that it touched, because the SDK turns the point of
 * a release twice on a rotated panel. Its turning also puts the panel's edge one pixel outside the screen.
 */
export function touchBehaviour(report: TouchReport): TouchBehaviour {
  let lastX = 0;
  let lastY = 0;
  const follow = (action: PointerAction, x: number, y: number): void => {
    lastX = clamp(x, 0, SCREEN_WIDTH - 1);
    lastY = clamp(y, 0, SCREEN_HEIGHT - 1);
    report(action, lastX, lastY);
  };
  const lift = (): void => report("up", lastX, lastY);
  return {
    onTouchBegan: (_content, _id, x, y) => follow("down", x, y),
    onTouchMoved: (_content, _id, x, y) => follow("move", x, y),
    onTouchEnded: lift,
    onTouchCancelled: lift,
  };
}

/** The pixel under a finger. */
export class Finger {
  x = 0;
  y = 0;

  /** Follows a board's calibration, and the way that its picture lies. */
  constructor(private readonly settings: BoardSettings) {}

  /** Moves to where the touch controller says. A touch beyond the picture counts as on its edge. */
  moveTo(readX: number, readY: number): void {
    const { calibration, changedSinceCalibration: changes } = this.settings;
    const x = clamp(calibration ? calibration.column(readX, readY) : readX, 0, SCREEN_WIDTH - 1);
    const y = clamp(calibration ? calibration.row(readX, readY) : readY, 0, SCREEN_HEIGHT - 1);
    const isTurned = (changes & UPSIDE_DOWN) !== 0;
    const isSideways = (changes & SIDEWAYS) !== 0;
    const along = isTurned !== ((changes & MIRRORED) !== 0) ? SCREEN_WIDTH - 1 - x : x;
    const across = isTurned !== isSideways ? SCREEN_HEIGHT - 1 - y : y;
    this.x = isSideways ? across : along;
    this.y = isSideways ? Math.min(along, SCREEN_HEIGHT - 1) : across;
  }

  /** Moves onto the key bar, if that is within reach and the screen has nothing to pick here. */
  reachForKey(screen: Screen | undefined): void {
    this.y = landingRow(screen, this.x, this.y);
  }
}
