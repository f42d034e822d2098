/** The four sides of the field, in screen pixels. The right side and the ground are just outside it. */
export const FIELD_LEFT = 8;
export const FIELD_RIGHT = 232;
export const FIELD_TOP = 8;
export const GROUND_Y = 212;
export const FIELD_CENTRE = (FIELD_LEFT + FIELD_RIGHT) >> 1;

/** The thickness of the scaffolding round the field, and where the scoreboard starts beyond it. */
export const FRAME_PIXELS = 8;
export const SCOREBOARD_X = FIELD_RIGHT + FRAME_PIXELS;

/** A brick's sides are powers of two, so that finding the brick at a point needs no division. */
export const BRICK_WIDTH_SHIFT = 4;
export const BRICK_HEIGHT_SHIFT = 3;
export const BRICK_WIDTH = 1 << BRICK_WIDTH_SHIFT;
export const BRICK_HEIGHT = 1 << BRICK_HEIGHT_SHIFT;

/** The grid that a wall is laid on. It spans the field, and leaves the ball room above. */
export const COLUMNS = (FIELD_RIGHT - FIELD_LEFT) >> BRICK_WIDTH_SHIFT;
export const ROWS = 10;
export const WALL_TOP = 32;
export const WALL_BOTTOM = WALL_TOP + ROWS * BRICK_HEIGHT;
