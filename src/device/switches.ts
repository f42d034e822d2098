import { ALL_BUTTON_NAMES } from "engine/input";

/** All that a board may have a switch for: the arcade's buttons, and one that pauses. */
export const SWITCH_NAMES = Object.freeze([...ALL_BUTTON_NAMES, "MENU"] as const);
export type SwitchName = (typeof SWITCH_NAMES)[number];

/** Indexes in `SWITCH_NAMES`. */
export const LEFT = 0;
export const SHOOT = 1;
export const RIGHT = 2;
export const GO = 3;
export const MENU = 6;
