import { SCREEN_WIDTH } from "rifle-range/engine";

/** The sides of the battlefield, in screen pixels. The right is just outside it. */
export const FIELD_LEFT = 4;
export const FIELD_RIGHT = SCREEN_WIDTH - FIELD_LEFT;

/** The first row under the score bar, and the first row of the ground. */
export const SKY_TOP = 15;
export const GROUND_Y = 208;
