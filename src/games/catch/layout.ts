/** Items fall in the left part of the screen, this wide. The mystery picture has the rest. */
export const FIELD_WIDTH = 232;

/** The bar with the lives and the buttons starts here, under the field and the picture. */
export const FIELD_HEIGHT = 204;

/** The top of the basket. */
export const RIM_Y = 170;

/** Where an item's centre is when it starts behind the cloud, meets the basket, and meets the ground. */
export const START_Y = 9;
export const CATCH_Y = RIM_Y - 4;
export const GROUND_Y = 192;

/** The furthest that an item's centre may be to each side. */
export const LEFTMOST_X = 14;
export const RIGHTMOST_X = FIELD_WIDTH - LEFTMOST_X;

/** The mystery picture, inside its frame. */
export const FRAME_WIDTH = 4;
export const PICTURE_X = FIELD_WIDTH + FRAME_WIDTH;
export const PICTURE_WIDTH = 80;

/** Start and Exit are under the picture, away from a finger that steers. */
export const BUTTON_Y = FIELD_HEIGHT + 1;
export const BUTTON_WIDTH = 42;
export const BUTTON_HEIGHT = 16;
export const START_X = FIELD_WIDTH + 1;
export const EXIT_X = START_X + BUTTON_WIDTH + 2;
