import type { Actor } from "./actor";
import { Damage } from "./damage";
import { DISPLAY_LIST_BYTES, type Display, FILL_BYTES, PATTERN_BYTES, SCREEN_WIDTH, type Sheet } from "./display";
import { BAND_SHIFT, LAYER_SIZE, Layer, SIGHT_PIXELS } from "./layer";
import { Colour } from "./palette";

/** As a background, it leaves the filling to opaque actors. */
export const NO_BACKGROUND = -1;

/** Poco wants room for its largest command before it looks at one, so that much is kept free. */
const ACTORS_LIST_BYTES = DISPLAY_LIST_BYTES - PATTERN_BYTES - FILL_BYTES;

/** An area that overflows the display list is split into strips of rows, and below this height into columns. */
const THINNEST_STRIP = 32;

const leadingZeros = Math.clz32;

/** The working half of a stage: it keeps the actors in layers, and turns their changes into rectangles on the display. */
export class Painter {
  /** The last actor to change, which leads to the others. */
  changed: Actor | null = null;
  isAllDamaged = true;
  /** Changed areas that are not simply an actor's short move. */
  readonly damage = new Damage();
  background: number = Colour.ink;
  private readonly bottomLayer = new Layer();

  /** Paints the rows from `top` up to `bottom`. */
  constructor(
    private readonly display: Display,
    public top: number,
    public bottom: number,
  ) {}

  /** The layer that a new actor joins. */
  topLayer(): Layer {
    let layer = this.bottomLayer;
    while (layer.actors.length === LAYER_SIZE) {
      layer.above ??= new Layer();
      layer = layer.above;
    }
    return layer;
  }

  /**
   * Paints one rectangle for each actor that changed, and then the other damage.
   *
   * This loop is most of the engine's time, and on XS a call costs as much as ten additions. So it is
   * one function, with its variables declared once. An actor is painted before the later ones are filed
   * at their new places. That is safe: what it gets wrong lies inside their rectangles, which follow.
   */
  paint(): void {
    if (this.isAllDamaged) this.damageAll();
    const { display, background, bottomLayer, top: firstRow, bottom: endRow } = this;
    let next = this.changed;
    this.changed = null;
    let mover: Actor | null, actor: Actor, layer: Layer | null;
    let left: number, top: number, right: number, bottom: number;
    let near: number, level: number, at: number, bytes: number;
    for (;;) {
      // Find the next rectangle. For a mover it takes in both the old place and the new.
      mover = next;
      if (mover) {
        next = mover.nextChanged as Actor | null;
        mover.nextChanged = false;
        left = mover.shownX;
        right = mover.x;
        if (right < left) {
          left = right;
          right = mover.shownX;
        }
        top = mover.shownY;
        bottom = mover.y;
        if (bottom < top) {
          top = bottom;
          bottom = mover.shownY;
        }
        if (
          mover.isReshaped ||
          (((left ^ right) | (top ^ bottom)) >> BAND_SHIFT && !mover.refile(left, top, right, bottom))
        ) {
          mover.settle(this.damage);
          continue;
        }
        mover.shownX = mover.x;
        mover.shownY = mover.y;
        right += mover.width;
        bottom += mover.height;
      } else {
        const area = this.damage.take();
        if (!area) return;
        ({ left, top, right, bottom } = area);
      }
      if (left < 0 || right > SCREEN_WIDTH || top < firstRow || bottom > endRow) {
        if (left < 0) left = 0;
        if (right > SCREEN_WIDTH) right = SCREEN_WIDTH;
        if (top < firstRow) top = firstRow;
        if (bottom > endRow) bottom = endRow;
        if (right <= left || bottom <= top) continue;
      }

      // Draw everything in it, from the back.
      display.begin(left, top, right - left, bottom - top);
      if (background >= 0) display.fillRectangle(background, 0, 0, right, bottom);
      bytes = 0;
      layer = bottomLayer;
      do {
        near = layer.columns[left >> BAND_SHIFT];
        for (at = left + SIGHT_PIXELS; at < right; at += SIGHT_PIXELS) near |= layer.columns[at >> BAND_SHIFT];
        level = layer.rows[top >> BAND_SHIFT];
        for (at = top + SIGHT_PIXELS; at < bottom; at += SIGHT_PIXELS) level |= layer.rows[at >> BAND_SHIFT];
        near &= level & layer.visible;
        while (near) {
          actor = layer.actors[leadingZeros(near)];
          near ^= actor.bit;
          if (
            actor === mover ||
            (actor.x + actor.width > left && actor.y + actor.height > top && actor.x < right && actor.y < bottom)
          ) {
            if (actor.pieces) {
              display.drawText(actor.pieces, actor.sheet as Sheet, 0, actor.x, actor.y);
              bytes += actor.bytes;
            } else bytes += actor.draw(display, left, top, right, bottom);
          }
        }
        layer = layer.above;
      } while (layer);

      // Nothing is sent before `end`, so an area that would overflow the display list is simply dropped.
      if (bytes <= ACTORS_LIST_BYTES) display.end();
      else this.damageHalves(left, top, right, bottom);
    }
  }

  /** Files every changed actor, and makes the whole stage the only damage. */
  private damageAll(): void {
    for (let actor = this.changed; actor; actor = this.changed) {
      this.changed = actor.nextChanged as Actor | null;
      actor.nextChanged = false;
      actor.settle(null);
    }
    while (this.damage.latest) this.damage.take();
    this.isAllDamaged = false;
    // A whole screen often overflows the display list, so it is split without a first try.
    this.damageHalves(0, this.top, SCREEN_WIDTH, this.bottom);
  }

  /** Notes the two halves of an area. Rows are split first, because that also parts lines of text. */
  private damageHalves(left: number, top: number, right: number, bottom: number): void {
    const damage = this.damage;
    if (bottom - top > THINNEST_STRIP || (bottom - top > 1 && right - left === 1)) {
      damage.addApart(left, (top + bottom) >> 1, right, bottom);
      damage.addApart(left, top, right, (top + bottom) >> 1);
    } else if (right - left > 1) {
      damage.addApart((left + right) >> 1, top, right, bottom);
      damage.addApart(left, top, (left + right) >> 1, bottom);
    } else throw new Error("the actors over one pixel overflow the display list");
  }
}
