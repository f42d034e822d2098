import { Actor } from "./actor";
import type { Stage } from "./stage";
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

// OLD-BEGIN
export class Panel extends Actor {
  constructor(
    stage: Stage,
    private fill: number,
    private edge: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ) {
    super(stage, x, y, width, height);
  }

  setColours(fill: number, edge: number): void {
    this.fill = fill;
    this.edge = edge;
  }

  draw(surface: Surface): void {
    drawPanel(surface, this.fill, this.edge, this.x, this.y, this.width, this.height);
  }
}
// OLD-END
