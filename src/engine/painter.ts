import { type Actor, HIDDEN, MOVED, RESHAPED, UNCHANGED } from "./actor";
import { RECTANGLE_COST_PIXELS } from "./damage";
import { DISPLAY_LIST_BYTES, type Display, FILL_BYTES, PATTERN_BYTES, SCREEN_WIDTH } from "./display";
import { BAND_SHIFT, flipBands, isSameRun, type Layer, REACH_PIXELS } from "./layer";
import { Colour } from "./palette";
import type { Scene } from "./scene";

/** As a background, it leaves the filling to opaque actors. */
export const NO_BACKGROUND = -1;

/** Poco wants room for its largest command before it looks at one, so that much is kept free. */
const ACTORS_LIST_BYTES = DISPLAY_LIST_BYTES - PATTERN_BYTES - FILL_BYTES;

/** An area that overflows the display list is split into strips of rows, and below this height into columns. */
const THINNEST_STRIP = 32;

const leadingZeros = Math.clz32;

/**
 * Turns a scene's changes into rectangles on the display. A frame goes like this:
 *
 * 1. An actor that moved a little gets one rectangle, round its old place and its new (`paintChangedActors`).
 * 2. One that jumped, appeared, went or changed size adds both places to the scene's damage (`relocate`).
 * 3. Each damaged area gets a rectangle.
 *
 * A rectangle is drawn from the back, with every actor that touches it (`paintArea`).
 */
export class Painter {
  private readonly bottomLayer: Layer<Actor>;
  background: number = Colour.ink;

  /** Paints a scene's rows from `top` up to `bottom`. */
  constructor(
    private readonly display: Display,
    public top: number,
    public bottom: number,
    private readonly scene: Scene<Actor>,
  ) {
    this.bottomLayer = scene.bottomLayer;
  }

  /** Sends everything that changed. */
  paint(): void {
    const { damage, isAllDamaged } = this.scene;
    if (isAllDamaged) this.damageAll();
    else this.paintChangedActors();
    while (damage.latest) {
      const { left, top, right, bottom } = damage.take();
      this.paintArea(left, top, right, bottom, null);
    }
  }

  /**
   * Goes through the list of changes. A rectangle may be painted before a later actor is in the index at its new
   * place. That is safe: what it gets wrong lies inside that actor's own rectangle, which follows.
   */
  private paintChangedActors(): void {
    let actor = this.scene.changed;
    this.scene.changed = null;
    let left: number, top: number, right: number, bottom: number;
    for (; actor; actor = actor.nextChanged) {
      if (actor.change !== MOVED) {
        // Otherwise it has just been painted with a neighbour.
        if (actor.change === RESHAPED) this.relocate(actor);
        continue;
      }
      // First the rectangle round its corner's two places.
      left = actor.shownX;
      top = actor.shownY;
      right = actor.x;
      bottom = actor.y;
      if (right < left) {
        left = right;
        right = actor.shownX;
      }
      if (bottom < top) {
        top = bottom;
        bottom = actor.shownY;
      }
      const hasChangedBand = ((left ^ right) | (top ^ bottom)) >> BAND_SHIFT;
      if (hasChangedBand && !actor.layer.shift(actor.bit, actor.width, actor.height, left, top, right, bottom)) {
        this.relocate(actor);
        continue;
      }
      actor.change = UNCHANGED;
      actor.shownX = actor.x;
      actor.shownY = actor.y;
      if (actor.neighbour) this.paintWithNeighbour(actor, left, top, right + actor.width, bottom + actor.height);
      else this.paintArea(left, top, right + actor.width, bottom + actor.height, actor);
    }
  }

  /** Paints a mover's rectangle, grown to take in its neighbour's if that has moved a little too and one is cheaper. */
  private paintWithNeighbour(mover: Actor, left: number, top: number, right: number, bottom: number): void {
    const neighbour = mover.neighbour as Actor;
    mover.neighbour = null;
    if (neighbour.change === MOVED) {
      const { x, y, shownX, shownY, width, height } = neighbour;
      const lowX = x < shownX ? x : shownX;
      const lowY = y < shownY ? y : shownY;
      const highX = x + shownX - lowX;
      const highY = y + shownY - lowY;
      const bothLeft = lowX < left ? lowX : left;
      const bothTop = lowY < top ? lowY : top;
      const bothRight = highX + width > right ? highX + width : right;
      const bothBottom = highY + height > bottom ? highY + height : bottom;
      const costApart = (right - left) * (bottom - top) + width * height + RECTANGLE_COST_PIXELS;
      const hasChangedBand = ((lowX ^ highX) | (lowY ^ highY)) >> BAND_SHIFT;
      if (
        (bothRight - bothLeft) * (bothBottom - bothTop) <= costApart &&
        (!hasChangedBand || neighbour.layer.shift(neighbour.bit, width, height, lowX, lowY, highX, highY))
      ) {
        neighbour.change = UNCHANGED;
        neighbour.shownX = x;
        neighbour.shownY = y;
        mover.neighbour = neighbour;
        this.paintArea(bothLeft, bothTop, bothRight, bothBottom, mover);
        return;
      }
    }
    this.paintArea(left, top, right, bottom, mover);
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

  /** Draws and sends one rectangle. If it is a mover's, that learns of any other mover in it. */
  private paintArea(left: number, top: number, right: number, bottom: number, mover: Actor | null): void {
    if (left < 0) left = 0;
    if (right > SCREEN_WIDTH) right = SCREEN_WIDTH;
    if (top < this.top) top = this.top;
    if (bottom > this.bottom) bottom = this.bottom;
    const width = right - left;
    const height = bottom - top;
    if (width <= 0 || height <= 0) return;
    const display = this.display;
    display.begin(left, top, width, height);
    if (this.background >= 0) display.fillRectangle(this.background, left, top, width, height);
    let bytes = 0;
    let layer: Layer<Actor> | null = this.bottomLayer;
    let actor: Actor, near: number, inRows: number, at: number;
    do {
      near = layer.columns[left >> BAND_SHIFT];
      inRows = layer.rows[top >> BAND_SHIFT];
      if ((width | height) >= REACH_PIXELS) {
        for (at = left + REACH_PIXELS; at < right; at += REACH_PIXELS) near |= layer.columns[at >> BAND_SHIFT];
        for (at = top + REACH_PIXELS; at < bottom; at += REACH_PIXELS) inRows |= layer.rows[at >> BAND_SHIFT];
      }
      // The highest bit is the actor furthest back.
      for (near &= inRows & layer.visible; near; near ^= actor.bit) {
        actor = layer.actors[leadingZeros(near)];
        if (actor !== mover) {
          if (actor.x >= right || actor.y >= bottom || actor.x + actor.width <= left || actor.y + actor.height <= top)
            continue;
          if (mover && actor.change === MOVED) mover.neighbour = actor;
        }
        if (actor.sheet) {
          display.drawText(actor.pieces, actor.sheet, 0, actor.x, actor.y);
          bytes += actor.bytes;
        } else bytes += actor.draw?.(display, left, top, right, bottom) ?? 0;
      }
      layer = layer.above;
    } while (layer);
    // Nothing is sent before `end`, so an area that would overflow the display list is simply dropped.
    if (bytes <= ACTORS_LIST_BYTES) display.end();
    else this.damageHalves(left, top, right, bottom);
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
