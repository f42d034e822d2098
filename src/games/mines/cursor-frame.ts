import { Actor } from "engine/actor";
import { type Display, FILL_BYTES, type Sheet } from "engine/display";
import { Colour } from "engine/palette";
import { drawPicture } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";

/** How far the arrows reach outside the cell. They stop short of hiding a neighbour's digit. */
const REACH = 4;

/** The cursor on screen: a frame round a cell of any size, with arrows that show which way it will move. */
export class CursorFrame extends Actor {
  private readonly art: Sheet;
  private isVertical = false;
  private isPressed = false;

  /** Makes a frame for cells of some size. */
  constructor(
    stage: Stage,
    private readonly cellPixels: number,
  ) {
    super(stage, 0, 0, cellPixels + 1 + 2 * REACH, cellPixels + 1 + 2 * REACH);
    this.art = stage.sheet(ART.arrows.left.sheet);
  }

  /** Frames the cell whose top left corner is at a point. */
  surround(x: number, y: number, isVertical: boolean, isPressed: boolean): void {
    this.moveTo(x - REACH, y - REACH);
    if (isVertical === this.isVertical && isPressed === this.isPressed) return;
    this.isVertical = isVertical;
    this.isPressed = isPressed;
    this.repaint();
  }

  /** Draws a dark line with a bright one inside it, and the arrows, which a press puts away. */
  draw(display: Display): number {
    const { x, y, width, art } = this;
    const { left, right, up, down } = ART.arrows;
    this.drawSquare(display, Colour.ink, REACH - 2, 3);
    this.drawSquare(display, this.isPressed ? Colour.orange : Colour.white, REACH - 1, this.cellPixels > 12 ? 2 : 1);
    const bytes = 8 * FILL_BYTES;
    if (this.isPressed) return bytes;
    const middle = (width - up.width) >> 1;
    const far = width - up.height;
    if (this.isVertical) {
      return (
        bytes + drawPicture(display, art, up, x + middle, y) + drawPicture(display, art, down, x + middle, y + far)
      );
    }
    return (
      bytes + drawPicture(display, art, left, x, y + middle) + drawPicture(display, art, right, x + far, y + middle)
    );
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
