import { type Area, type Damage, RECTANGLE_COST_PIXELS } from "./damage";
import type { Display, Sheet } from "./display";
import { BAND_SHIFT, COLUMN_BANDS, flip, type Layer, ROW_BANDS, SIGHT_BANDS } from "./layer";
import type { Painter } from "./painter";
import type { Stage } from "./stage";

/** Why the painter cannot treat a change as a short move: the actor is hidden or resized, or was painted with another. */
export const NO_DETOUR = 0;
const RESHAPED = 1;
export const JOINED = 2;

/**
 * Something on the stage. Actors are drawn in the order they were made.
 * Read `x`, `y`, `width`, `height` and `visible` freely, but change them only through the methods.
 */
export abstract class Actor {
  // XS finds a property by walking a list, so the busiest come first.
  x: number;
  y: number;
  /** For the painter: the next actor that waits for a repaint. Null ends the list, and false means not in it. */
  nextChanged: Actor | null | false = false;
  private readonly painter: Painter;
  width: number;
  height: number;
  /** For the painter: its bit in its layer. */
  readonly bit: number;
  /** For the painter: the sheet and pieces of a plain sprite, which it draws without calling `draw`. */
  sheet: Sheet | null = null;
  pieces = "";
  bytes = 0;
  /** For the painter: where the panel shows it, and where its layer has it filed. */
  shownX = 0;
  shownY = 0;
  /** For the painter: unless this is zero, its next change must go through `settle`. */
  detour = RESHAPED;
  /** For the painter: a moving actor that it overlapped last time, and so may share a rectangle with. */
  lastOverlapped: Actor | null = null;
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
    if (this.nextChanged === false) {
      this.nextChanged = this.painter.changed;
      this.painter.changed = this;
    }
  }

  /** Changes its size. */
  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    this.detour = RESHAPED;
    this.repaint();
  }

  /** Shows or hides it. */
  show(visible: boolean): this {
    if (visible !== this.visible) {
      this.visible = visible;
      this.detour = RESHAPED;
      // It leaves its layer at once, or another actor's rectangle could draw it one last time.
      if (visible) this.repaint();
      else this.settle(this.painter.isAllDamaged ? null : this.painter.damage);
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
    // Its run of bands (see `flip`) shifts by one, so only the two ends change.
    if (across) {
      let band = (left >> BAND_SHIFT) - SIGHT_BANDS;
      if (band >= 0 && band < COLUMN_BANDS) this.layer.columns[band] ^= this.bit;
      band += ((this.width - 2) >> BAND_SHIFT) + SIGHT_BANDS + 2;
      if (band >= 0 && band < COLUMN_BANDS) this.layer.columns[band] ^= this.bit;
    }
    if (down) {
      let band = (top >> BAND_SHIFT) - SIGHT_BANDS;
      if (band >= 0 && band < ROW_BANDS) this.layer.rows[band] ^= this.bit;
      band += ((this.height - 2) >> BAND_SHIFT) + SIGHT_BANDS + 2;
      if (band >= 0 && band < ROW_BANDS) this.layer.rows[band] ^= this.bit;
    }
    return true;
  }

  /**
   * For the painter: if it too has made a short move, and one rectangle for both is cheaper, grows
   * another actor's rectangle into `union` and returns true. It then needs no rectangle of its own.
   */
  joinInto(union: Area, left: number, top: number, right: number, bottom: number): boolean {
    if (this.nextChanged === false || this.detour) return false;
    const allowed = (right - left) * (bottom - top) + this.width * this.height + RECTANGLE_COST_PIXELS;
    let lowX = this.shownX;
    let highX = this.x;
    let lowY = this.shownY;
    let highY = this.y;
    if (highX < lowX) {
      lowX = highX;
      highX = this.shownX;
    }
    if (highY < lowY) {
      lowY = highY;
      highY = this.shownY;
    }
    if (lowX < left) left = lowX;
    if (lowY < top) top = lowY;
    if (highX + this.width > right) right = highX + this.width;
    if (highY + this.height > bottom) bottom = highY + this.height;
    if ((right - left) * (bottom - top) > allowed) return false;
    if (((lowX ^ highX) | (lowY ^ highY)) >> BAND_SHIFT && !this.refile(lowX, lowY, highX, highY)) return false;
    this.shownX = this.x;
    this.shownY = this.y;
    this.detour = JOINED;
    union.left = left;
    union.top = top;
    union.right = right;
    union.bottom = bottom;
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
    this.detour = NO_DETOUR;
  }
}
