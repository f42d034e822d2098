import { divide, type Pointer, SCENE_HEIGHT, SCREEN_WIDTH } from "rifle-range/engine";

/** The screen: a header, the map with a page of notes beside it, and a strip for questions and news. */
export const MAP_TOP = 16;
export const MAP_WIDTH = 200;
export const MAP_HEIGHT = 172;
export const SIDE_WIDTH = SCREEN_WIDTH - MAP_WIDTH;
export const STRIP_TOP = MAP_TOP + MAP_HEIGHT;
export const STRIP_HEIGHT = SCENE_HEIGHT - STRIP_TOP;

/** The header's space for the doctor's name. */
export const DOCTOR_NAME_WIDTH = 102;

/** A doorway's size in pixels: along its wall, and through it. */
export const DOOR_LENGTH = 5;
export const DOOR_DEPTH = 2;

/** From one line of a room's name to the next, in pixels. */
export const LABEL_PITCH = 7;

/** The side of a piece of furniture, which stands in a room's bottom right corner. */
export const PROP_SIZE = 12;

/** The notes: a title with the player's name and room, and then lists, each under a heading. */
export const NOTES_MARGIN = 5;
export const NOTES_WIDTH = SIDE_WIDTH - 2 * NOTES_MARGIN;
export const TITLE_WIDTH = SIDE_WIDTH - 26;
export const TITLE_HEIGHT = 30;
export const HEADING_HEIGHT = 9;

/** From one line of the notes to the next, in large letters and in small ones. */
export const LARGE_PITCH = 12;
export const SMALL_PITCH = 9;

/** The strip's lower line holds buttons: one for each action, or an answer between two arrows. */
export const BUTTONS_TOP = STRIP_TOP + 16;
export const BUTTON_WIDTH = 64;
export const ARROW_WIDTH = 32;

/** Stands for no action's button. */
export const NO_ACTION = -1;

/** Whether a row of the screen is one of those that the buttons take. */
export function isOnButtons(y: number): boolean {
  return y >= BUTTONS_TOP - 2;
}

/** The action whose button is under the pointer, or `NO_ACTION`. */
export function actionAt({ x, y }: Pointer): number {
  return isOnButtons(y) ? divide(x, BUTTON_WIDTH) : NO_ACTION;
}

/** Whether the pointer is on the left arrow (-1), the answer (0) or the right arrow (1). Null is elsewhere. */
export function arrowAt({ x, y }: Pointer): number | null {
  if (!isOnButtons(y)) return null;
  return x < ARROW_WIDTH ? -1 : x >= SCREEN_WIDTH - ARROW_WIDTH ? 1 : 0;
}
