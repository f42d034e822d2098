import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { PointerAction } from "engine/input";
import { clamp } from "engine/maths";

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
export function touchBehaviour(report: (action: PointerAction, x: number, y: number) => void): TouchBehaviour {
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
