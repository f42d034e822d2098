import { Actor } from "engine/actor";
import { type Display, FILL_BYTES, type Sheet } from "engine/display";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import { drawPicture } from "engine/sprite";
import type { Stage } from "engine/stage";

/** How far the arrows reach outside the cell. They stop short of hiding a neighbour's digit. */
const REACH = 4;
const LINE_PIXELS = 2;

/** An arrow for each way that the cursor moves. */
export type Arrows = Readonly<Record<"left" | "right" | "up" | "down", Picture>>;

/** The cursor on screen: a frame round a cell of any size, with arrows that show which way it will move. */
export class CursorFrame extends Actor {
  private readonly art: Sheet;
  private isVertical = false;
  private isPressed = false;

  /** Makes a frame for cells of some size. */
  constructor(
    stage: Stage,
    cellPixels: number,
    private readonly arrows: Arrows,
  ) {
    super(stage, 0, 0, cellPixels + 1 + 2 * REACH, cellPixels + 1 + 2 * REACH);
    this.art = stage.sheet(arrows.left.sheet);
  }

  /** Frames the cell whose top left corner is at a point. */
  surround(x: number, y: number, isVertical: boolean, isPressed: boolean): void {
    this.moveTo(x - REACH, y - REACH);
    if (isVertical === this.isVertical && isPressed === this.isPressed) return;
    this.isVertical = isVertical;
    this.isPressed = isPressed;
    this.repaint();
  }

  /** Draws a bright line with a dark one round it, and the arrows, which a press puts away. */
  override draw(display: Display): number {
    const { x, y, width, art } = this;
    const { left, right, up, down } = this.arrows;
    this.drawSquare(display, Colour.ink, REACH - LINE_PIXELS, 1);
    this.drawSquare(display, this.isPressed ? Colour.orange : Colour.magenta, REACH - LINE_PIXELS + 1, LINE_PIXELS);
    let bytes = 8 * FILL_BYTES;
    if (this.isPressed) return bytes;
    const middle = (width - up.width) >> 1;
    const far = width - up.height;
    if (this.isVertical) {
      bytes += drawPicture(display, art, up, x + middle, y);
      return bytes + drawPicture(display, art, down, x + middle, y + far);
    }
    bytes += drawPicture(display, art, left, x, y + middle);
    return bytes + drawPicture(display, art, right, x + far, y + middle);
  }

  /** Draws the four sides of a square, some way inside the actor's bounds. */
  private drawSquare(display: Display, colour: number, inset: number, thickness: number): void {
    const x = this.x + inset;
    const y = this.y + inset;
    const side = this.width - 2 * inset;
    display.fillRectangle(colour, x, y, side, thickness);
    display.fillRectangle(colour, x, y + side - thickness, side, thickness);
    display.fillRectangle(colour, x, y, thickness, side);
    display.fillRectangle(colour, x + side - thickness, y, thickness, side);
  }
}
