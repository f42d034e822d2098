import { Actor, type ActorHost } from "./actor";
import { type Display, FILL_BYTES } from "./display";

/** A rectangle of one colour. */
export class Box extends Actor {
  private colour: number;

  /** Fills a rectangle. */
  constructor(host: ActorHost, colour: number, x: number, y: number, width: number, height: number) {
    super(host, x, y, width, height);
    this.colour = colour;
  }

  /** Changes the colour. */
  setColour(colour: number): void {
    if (colour === this.colour) return;
    this.colour = colour;
    this.repaint();
  }

  /** Fills the rectangle. */
  override draw(display: Display): number {
    display.fillRectangle(this.colour, this.x, this.y, this.width, this.height);
    return FILL_BYTES;
  }
}
