import type { Surface } from "./surface";

/** Draws a rectangle with a one-pixel edge and cut corners: a window, a plate or a highlight. */
export function drawPanel(
  surface: Surface,
  fill: number,
  edge: number,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  surface.box(edge, x + 1, y, width - 2, height);
  surface.box(edge, x, y + 1, width, height - 2);
  surface.box(fill, x + 1, y + 1, width - 2, height - 2);
}
