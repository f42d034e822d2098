import type { Damage } from "./damage";
import type { Display, Sheet } from "./display";
import { BAND_SHIFT, flip, type Layer, slide } from "./layer";
import type { Painter } from "./painter";
import type { Stage } from "./stage";

/**
 * Something on the stage. Actors are drawn in the order they were made.
 * Read `x`, `y`, `width`, `height` and `visible` freely, but change them only through the methods.
 */
export abstract class Actor {
  // XS finds a property by walking a list, so the busiest come first.
  x: number;
  y: number;
  width: number;
  height: number;
  /** For the painter: the pieces and the sheet of a plain sprite, which it draws without calling `draw`. */
  pieces = "";
  /** For the painter: its bit in its layer. */
  readonly bit: number;
  sheet: Sheet | null = null;
  bytes = 0;
  /** For the painter: the next actor that waits for a repaint. Null ends the list, and false means not in it. */
  nextChanged: Actor | null | false = false;
  /** For the painter: where the panel shows it, and where its layer has it filed. */
  shownX = 0;
  shownY = 0;
  /** For the painter: it is hidden, or has changed in more than its place or its looks. */
  isReshaped = true;
  private readonly painter: Painter;
  visible = true;
  private readonly layer: Layer;
  private shownWidth = 0;
  private shownHeight = 0;

  /** Joins the stage, above everything made before. */
  constructor(stage: Stage, x: number, y: number, width: number, height: number) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    this.painter = stage.painter;
    this.layer = stage.painter.topLayer();
    this.bit = this.layer.add(this);
    this.repaint();
  }

  /**
   * Draws itself, within its own bounds, and returns at least the display-list bytes that took.
   * The edges are those of the area being repainted, so that a big actor can skip the rest.
   */
  abstract draw(display: Display, left: number, top: number, right: number, bottom: number): number;

  /** Moves its top left corner, in whole pixels. */
  moveTo(x: number, y: number): void {
    if (x === this.x && y === this.y) return;
    this.x = x;
    this.y = y;
    // This is `repaint`, written out to save a call on every move.
    if (this.nextChanged !== false) return;
    this.nextChanged = this.painter.changed;
    this.painter.changed = this;
  }

  /** Changes its size. */
  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    this.isReshaped = true;
    this.repaint();
  }

  /** Shows or hides it. */
  show(visible: boolean): this {
    if (visible !== this.visible) {
      this.visible = visible;
      this.isReshaped = true;
      this.repaint();
    }
    return this;
  }

  /** Asks for all of it to be painted again. */
  repaint(): void {
    if (this.nextChanged !== false) return;
    this.nextChanged = this.painter.changed;
    this.painter.changed = this;
  }

  /**
   * For the painter: files it after its corner moved to another band, within the given bounds.
   * Returns false instead if it went so far that two rectangles are cheaper than one round both places.
   */
  refile(left: number, top: number, right: number, bottom: number): boolean {
    const across = (right >> BAND_SHIFT) - (left >> BAND_SHIFT);
    const down = (bottom >> BAND_SHIFT) - (top >> BAND_SHIFT);
    if ((across | down) > 1) return false;
    if (across) slide(this.layer.columns, this.bit, left, this.width);
    if (down) slide(this.layer.rows, this.bit, top, this.height);
    return true;
  }

  /** For the painter: follows any change at all, and reports the old place and the new. */
  settle(damage: Damage | null): void {
    const { layer, bit, shownX, shownY, shownWidth, shownHeight, x, y, width, height } = this;
    if (layer.visible & bit) {
      layer.visible ^= bit;
      damage?.add(shownX, shownY, shownX + shownWidth, shownY + shownHeight);
    }
    // A hidden actor stays filed where it was, which is free if it comes back there.
    if (!this.visible || width === 0 || height === 0) return;
    layer.visible |= bit;
    damage?.add(x, y, x + width, y + height);
    if (((x ^ shownX) | ((width - 2) ^ (shownWidth - 2))) >> BAND_SHIFT || shownWidth === 0) {
      if (shownWidth) flip(layer.columns, bit, shownX, shownWidth);
      flip(layer.columns, bit, x, width);
    }
    if (((y ^ shownY) | ((height - 2) ^ (shownHeight - 2))) >> BAND_SHIFT || shownHeight === 0) {
      if (shownHeight) flip(layer.rows, bit, shownY, shownHeight);
      flip(layer.rows, bit, y, height);
    }
    this.shownX = x;
    this.shownY = y;
    this.shownWidth = width;
    this.shownHeight = height;
    this.isReshaped = false;
  }
}
