import { Actor, type ActorHost } from "./actor";
import { type Display, FILL_BYTES } from "./display";

/** A rectangle with a one-pixel edge and cut corners: a window, a plate or a highlight. */
export class Panel extends Actor {
  private fill: number;
  private edge: number;

  /** Makes a panel, at least 2 pixels each way. */
  constructor(host: ActorHost, fill: number, edge: number, x: number, y: number, width: number, height: number) {
    super(host, x, y, width, height);
    this.fill = fill;
    this.edge = edge;
  }

  /** Changes both colours. */
  setColours(fill: number, edge: number): void {
    if (fill === this.fill && edge === this.edge) return;
    this.fill = fill;
    this.edge = edge;
    this.repaint();
  }

  /** Draws the inside, and the edges only when the area reaches them. */
  override draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    const { x, y, width, height, edge } = this;
    display.fillRectangle(this.fill, x + 1, y + 1, width - 2, height - 2);
    if (top <= y) display.fillRectangle(edge, x + 1, y, width - 2, 1);
    if (bottom >= y + height) display.fillRectangle(edge, x + 1, y + height - 1, width - 2, 1);
    if (left <= x) display.fillRectangle(edge, x, y + 1, 1, height - 2);
    if (right >= x + width) display.fillRectangle(edge, x + width - 1, y + 1, 1, height - 2);
    return 5 * FILL_BYTES;
  }
}
