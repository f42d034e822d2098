import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";

/** The screen: a header, the map with a page of notes beside it, and a strip for questions and news. */
export const MAP_TOP = 16;
export const MAP_WIDTH = 200;
export const MAP_HEIGHT = 172;
export const SIDE_WIDTH = SCREEN_WIDTH - MAP_WIDTH;
export const STRIP_TOP = MAP_TOP + MAP_HEIGHT;
export const STRIP_HEIGHT = SCENE_HEIGHT - STRIP_TOP;

/** A doorway's size in pixels: along its wall, and through it. */
export const DOOR_LENGTH = 5;
export const DOOR_DEPTH = 2;

/** From one line of a room's name to the next, in pixels. */
export const LABEL_PITCH = 7;

/** The side of a piece of furniture, which stands in a room's bottom right corner. */
export const PROP_SIZE = 12;
