import { SCREEN_WIDTH } from "engine/display";

/** The side of the square round each point, in pixels. */
export const CELL = 21;

/** The top left corner of the first point's square. */
export const GRID_X = 12;
export const GRID_Y = 2;

/** The board takes the screen's top left. The players are on its right, and the messages are under both. */
export const BOARD_WIDTH = 205;
export const BOARD_HEIGHT = 204;
export const SIDE_X = BOARD_WIDTH + 1;
export const SIDE_WIDTH = SCREEN_WIDTH - SIDE_X;

/** Where the master's face lies on the cover, which is also the scene beside the board. */
export const FACE_X = 49;
export const FACE_Y = 21;
