import { type Actor, HIDDEN, MOVED, RESHAPED, UNCHANGED } from "./actor";
import { RECTANGLE_COST_PIXELS } from "./damage";
import { DISPLAY_LIST_BYTES, type Display, FILL_BYTES, PATTERN_BYTES, SCREEN_WIDTH } from "./display";
import { BAND_SHIFT, flipBands, isSameRun, REACH_PIXELS } from "./layer";
import { Colour } from "./palette";
import { MAX_PICTURE_BYTES } from "./picture";
import type { Scene } from "./scene";

/** As a background, it leaves the filling to opaque actors. */
export const NO_BACKGROUND = -1;

/** Poco wants room for its largest command before it looks at one, and the background and the mover go uncounted. */
const ACTORS_LIST_BYTES = DISPLAY_LIST_BYTES - PATTERN_BYTES - FILL_BYTES - MAX_PICTURE_BYTES;

/** An area that overflows the display list is split into strips of rows, and below this height into columns. */
const THINNEST_STRIP = 32;

/** Two movers that overlap are both drawn in each one's rectangle, so sharing one saves more than a rectangle. */
const SHARING_GAIN_PIXELS = RECTANGLE_COST_PIXELS + 450;

const leadingZeros = Math.clz32;

/**
 * Turns a scene's changes into rectangles on the display. A frame goes like this:
 *
 * 1. An actor that moved a little gets one rectangle, round its old place and its new. If it overlaps another
 *    mover, the two may share one (`takeInNeighbour`).
 * 2. One that jumped, appeared, went or changed size adds both places to the scene's damage (`relocate`).
 * 3. Each damaged area gets a rectangle.
 *
 * A rectangle is drawn from the back, with every actor that touches it.
 */
export class Painter {
  background: number = Colour.ink;
  /** Where `takeInNeighbour` leaves its answer. */
  private readonly shared = { left: 0, top: 0, right: 0, bottom: 0 };

  /** Paints a scene's rows from `top` up to `bottom`. */
  constructor(
    private readonly display: Display,
    public top: number,
    public bottom: number,
    private readonly scene: Scene<Actor>,
  ) {}

  /**
   * Sends everything that changed. Each turn of the loop finds one rectangle, and then draws it. Those two halves
   * are not methods, because on XS the calls would add a twentieth to a busy frame.
   *
   * A rectangle may be drawn before a later actor is in the index at its new place. That is safe: what it gets wrong
   * lies inside that actor's own rectangle, which follows.
   */
  paint(): void {
    const { scene, display, background, shared, top: firstRow, bottom: endRow } = this;
    if (scene.isAllDamaged) this.damageAll();
    const { damage, bottomLayer } = scene;
    let next = scene.changed;
    scene.changed = null;
    const hasBackground = background !== NO_BACKGROUND;
    const hasOneLayer = bottomLayer.above === null;
    let layer = bottomLayer;
    let { columns, rows, actors } = layer;
    let mover: Actor | null, actor: Actor;
    let x = 0;
    let y = 0;
    let left: number, top: number, right: number, bottom: number, width: number, height: number;
    let near: number, inRows: number, at: number, bytes: number;
    for (;;) {
      // Find the rectangle: the next mover's, or else the next damaged area.
      mover = next;
      if (mover) {
        next = mover.nextChanged;
        if (mover.change !== MOVED) {
          // If it is unchanged, it has just been painted with a neighbour.
          if (mover.change === RESHAPED) this.relocate(mover);
          continue;
        }
        x = mover.x;
        y = mover.y;
        left = right = mover.shownX;
        top = bottom = mover.shownY;
        if (x < left) left = x;
        else right = x;
        if (y < top) top = y;
        else bottom = y;
        // The index changes only when the corner enters another band, and cannot follow a jump.
        if (((left ^ right) | (top ^ bottom)) >> BAND_SHIFT && !mover.layer.shift(mover, left, top, right, bottom)) {
          this.relocate(mover);
          continue;
        }
        mover.change = UNCHANGED;
        mover.shownX = x;
        mover.shownY = y;
        right += mover.width;
        bottom += mover.height;
        if (mover.neighbour && this.takeInNeighbour(mover, left, top, right, bottom)) {
          ({ left, top, right, bottom } = shared);
        }
      } else if (damage.latest) ({ left, top, right, bottom } = damage.take());
      else return;
      if (left < 0 || right > SCREEN_WIDTH || top < firstRow || bottom > endRow) {
        if (left < 0) left = 0;
        if (right > SCREEN_WIDTH) right = SCREEN_WIDTH;
        if (top < firstRow) top = firstRow;
        if (bottom > endRow) bottom = endRow;
        if (right <= left || bottom <= top) continue;
      }
      width = right - left;
      height = bottom - top;

      // Draw it. The index gives the actors near it as bits, and the highest is the one furthest back.
      display.begin(left, top, width, height);
      if (hasBackground) display.fillRectangle(background, 0, 0, right, bottom);
      bytes = 0;
      do {
        near = columns[left >> BAND_SHIFT];
        inRows = rows[top >> BAND_SHIFT];
        if ((width | height) >= REACH_PIXELS) {
          for (at = left + REACH_PIXELS; at < right; at += REACH_PIXELS) near |= columns[at >> BAND_SHIFT];
          for (at = top + REACH_PIXELS; at < bottom; at += REACH_PIXELS) inRows |= rows[at >> BAND_SHIFT];
        }
        near &= inRows & layer.visible;
        while (near) {
          actor = actors[leadingZeros(near)];
          near ^= actor.bit;
          if (actor !== mover) {
            if (actor.x >= right || actor.y >= bottom || actor.x + actor.width <= left || actor.y + actor.height <= top)
              continue;
            if (mover && actor.change === MOVED) mover.neighbour = actor;
          } else if (actor.sheet) {
            // The commonest case: a moving sprite, in its own rectangle.
            display.drawText(actor.pieces, actor.sheet, 0, x, y);
            continue;
          }
          if (actor.sheet) {
            display.drawText(actor.pieces, actor.sheet, 0, actor.x, actor.y);
            bytes += actor.bytes;
          } else bytes += actor.draw?.(display, left, top, right, bottom) ?? 0;
        }
        if (hasOneLayer) break;
        layer = layer.above ?? bottomLayer;
        columns = layer.columns;
        rows = layer.rows;
        actors = layer.actors;
      } while (layer !== bottomLayer);
      // Nothing is sent before `end`, so an area that would overflow the display list is simply dropped.
      if (bytes > ACTORS_LIST_BYTES) this.damageHalves(left, top, right, bottom);
      else display.end();
    }
  }

  /** Whether a mover's rectangle should take in its neighbour's, as it should if that moved a little too and one is cheaper. */
  private takeInNeighbour(mover: Actor, left: number, top: number, right: number, bottom: number): boolean {
    const neighbour = mover.neighbour as Actor;
    mover.neighbour = null;
    if (neighbour.change !== MOVED) return false;
    const { x, y, shownX, shownY, width, height } = neighbour;
    const lowX = x < shownX ? x : shownX;
    const lowY = y < shownY ? y : shownY;
    const highX = x + shownX - lowX;
    const highY = y + shownY - lowY;
    const costApart = (right - left) * (bottom - top) + width * height + SHARING_GAIN_PIXELS;
    if (lowX < left) left = lowX;
    if (lowY < top) top = lowY;
    if (highX + width > right) right = highX + width;
    if (highY + height > bottom) bottom = highY + height;
    if ((right - left) * (bottom - top) > costApart) return false;
    if (
      ((lowX ^ highX) | (lowY ^ highY)) >> BAND_SHIFT &&
      !neighbour.layer.shift(neighbour, lowX, lowY, highX, highY)
    ) {
      return false;
    }
    neighbour.change = UNCHANGED;
    neighbour.shownX = x;
    neighbour.shownY = y;
    mover.neighbour = neighbour;
    const shared = this.shared;
    shared.left = left;
    shared.top = top;
    shared.right = right;
    shared.bottom = bottom;
    return true;
  }

  /** Follows any change at all: it damages an actor's old place and its new, and moves it in the index. */
  private relocate(actor: Actor): void {
    const { layer, bit, shownX, shownY, shownWidth, shownHeight, x, y, width, height } = actor;
    const damage = this.scene.isAllDamaged ? null : this.scene.damage;
    if (actor.isOnPanel) damage?.add(shownX, shownY, shownX + shownWidth, shownY + shownHeight);
    actor.isOnPanel = actor.visible && width > 0 && height > 0;
    actor.change = actor.isOnPanel ? UNCHANGED : HIDDEN;
    // A hidden actor keeps its bands, which is free if it comes back there.
    if (!actor.isOnPanel) return;
    damage?.add(x, y, x + width, y + height);
    layer.visible |= bit;
    if (!shownWidth || !isSameRun(x, width, shownX, shownWidth)) {
      if (shownWidth) flipBands(layer.columns, bit, shownX, shownWidth);
      flipBands(layer.columns, bit, x, width);
    }
    if (!shownHeight || !isSameRun(y, height, shownY, shownHeight)) {
      if (shownHeight) flipBands(layer.rows, bit, shownY, shownHeight);
      flipBands(layer.rows, bit, y, height);
    }
    actor.shownX = x;
    actor.shownY = y;
    actor.shownWidth = width;
    actor.shownHeight = height;
  }

  /** Puts every changed actor in the index, and makes the whole stage the only damage. */
  private damageAll(): void {
    const scene = this.scene;
    for (let actor = scene.changed; actor; actor = actor.nextChanged) this.relocate(actor);
    scene.changed = null;
    scene.isAllDamaged = false;
    while (scene.damage.latest) scene.damage.take();
    // A whole screen often overflows the display list, so it is split without a first try.
    this.damageHalves(0, this.top, SCREEN_WIDTH, this.bottom);
  }

  /** Notes the two halves of an area. Rows are split first, because that also parts lines of text. */
  private damageHalves(left: number, top: number, right: number, bottom: number): void {
    const damage = this.scene.damage;
    if (bottom - top > THINNEST_STRIP || (bottom - top > 1 && right - left === 1)) {
      damage.addApart(left, (top + bottom) >> 1, right, bottom);
      damage.addApart(left, top, right, (top + bottom) >> 1);
    } else if (right - left > 1) {
      damage.addApart((left + right) >> 1, top, right, bottom);
      damage.addApart(left, top, (left + right) >> 1, bottom);
    } else throw new Error("the actors over one pixel overflow the display list");
  }
}
