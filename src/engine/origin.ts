import { SCENE_HEIGHT, SCREEN_WIDTH } from "./display";
import { divide } from "./maths";

/**
 * Where a press came from: a control, and for a click or a tap also its place. It is packed into one integer, so that
 * presses can wait for their ticks without allocating.
 */
export type Origin = number;

/** What presses a button in place of the button itself: a key whose meaning depends on the screen, or a finger on its label. */
export const SOURCES = Object.freeze(["Enter", "Space", "Touch"] as const);
export type Source = (typeof SOURCES)[number];

/** The width of each key label under the scene. */
export const KEY_WIDTH = SCREEN_WIDTH >> 2;

/** The controls are numbered: the six buttons, the two keys, the four key labels, and the scene. */
const ENTER = 6;
const SPACE = 7;
const FIRST_LABEL = 8;
export const SCENE = 12;
export const CONTROL_COUNT = 13;

export const NO_ORIGIN: Origin = -1;

const CONTROL_BITS = 4;
const X_BITS = 9;

/** A press of the button at an index, by itself or by something else. */
export function buttonOrigin(index: number, source?: Source): Origin {
  if (source === "Touch") return labelOrigin(index * KEY_WIDTH + (KEY_WIDTH >> 1), SCENE_HEIGHT);
  return source === "Enter" ? ENTER : source === "Space" ? SPACE : index;
}

/** A click or a tap that presses the key label under `x`. A finger may do that from a little above it. */
export function labelOrigin(x: number, y: number): Origin {
  return pack(FIRST_LABEL + divide(x, KEY_WIDTH), x, y);
}

/** A click or a tap on the scene. */
export function sceneOrigin(x: number, y: number): Origin {
  return pack(SCENE, x, y);
}

/** A click or a tap anywhere on the screen. */
export function touchOrigin(x: number, y: number): Origin {
  return y < SCENE_HEIGHT ? sceneOrigin(x, y) : labelOrigin(x, y);
}

/** The number of an origin's control. */
export function controlOf(origin: Origin): number {
  return origin & ((1 << CONTROL_BITS) - 1);
}

/** Whether an origin is a click or a tap, and so has a place. */
export function isTouch(origin: Origin): boolean {
  return origin !== NO_ORIGIN && controlOf(origin) >= FIRST_LABEL;
}

/** The column of a click or a tap. */
export function xOf(origin: Origin): number {
  return (origin >> CONTROL_BITS) & ((1 << X_BITS) - 1);
}

/** The row of a click or a tap. */
export function yOf(origin: Origin): number {
  return origin >> (CONTROL_BITS + X_BITS);
}

/** Joins a control and a place on the screen. */
function pack(control: number, x: number, y: number): Origin {
  return control | (x << CONTROL_BITS) | (y << (CONTROL_BITS + X_BITS));
}
