import { SCENE_HEIGHT } from "engine/display";
import type { Screen } from "./screen";

/** The key bar is 3 mm high on a small panel. From this far down it takes a finger, which makes it 7 mm. */
export const KEY_REACH_Y = 200;

/** The row that a finger counts as landing on: the key bar's, if that is within reach and there is nothing to pick here. */
export function landingRow(screen: Screen | undefined, x: number, y: number): number {
  return y >= KEY_REACH_Y && y < SCENE_HEIGHT && !screen?.picksAt?.(x, y) ? SCENE_HEIGHT : y;
}
