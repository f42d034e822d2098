import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Surface } from "engine/surface";
import type { Battery } from "./platform";

const X = 292;
const Y = 8;
const CELLS = 5;
const CELL_WIDTH = 4;
const WIDTH = CELLS * CELL_WIDTH + 3;
const HEIGHT = 12;

/** Draws the battery's level in fifths, at the right of a page's sign. It is red at the last, and yellow while plugged in. */
export function drawBattery(surface: Surface, { percent, isPluggedIn }: Battery): void {
  if (percent === undefined) return;
  const cells = divide(percent * CELLS + 99, 100);
  const colour = isPluggedIn ? Colour.yellow : cells > 1 ? Colour.grass : Colour.red;
  surface.box(Colour.cream, X, Y, WIDTH, HEIGHT);
  surface.box(Colour.cream, X + WIDTH, Y + 4, 2, HEIGHT - 8);
  surface.box(Colour.ink, X + 1, Y + 1, WIDTH - 2, HEIGHT - 2);
  for (let cell = 0; cell < cells; cell++)
    surface.box(colour, X + 2 + cell * CELL_WIDTH, Y + 2, CELL_WIDTH - 1, HEIGHT - 4);
}
