import { type Actor, JOINED, NO_DETOUR } from "./actor";
import { Area, Damage } from "./damage";
import { DISPLAY_LIST_BYTES, type Display, FILL_BYTES, PATTERN_BYTES, SCREEN_WIDTH, type Sheet } from "./display";
import { BAND_SHIFT, LAYER_SIZE, Layer, SIGHT_PIXELS } from "./layer";
import { Colour } from "./palette";
import { MAX_PICTURE_BYTES } from "./picture";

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
  private readonly union = new Area();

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
    const { display, background, bottomLayer, union, top: firstRow, bottom: endRow } = this;
    const hasManyLayers = bottomLayer.above !== null;
    let layer = bottomLayer;
    let { columns, rows, actors } = layer;
    let next = this.changed;
    this.changed = null;
    let mover: Actor | null, partner: Actor | null, actor: Actor;
    let sheet: Sheet | null = null;
    let x = 0;
    let y = 0;
    let at: number, left: number, top: number, right: number, bottom: number;
    let width: number, height: number, near: number, level: number, bytes: number;
    for (;;) {
      // Find the next rectangle. For a mover it takes in both the old place and the new.
      mover = next;
      if (mover) {
        next = mover.nextChanged as Actor | null;
        mover.nextChanged = false;
        if (mover.detour) {
          if (mover.detour === JOINED) mover.detour = NO_DETOUR;
          else mover.settle(this.damage);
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
        if (((left ^ right) | (top ^ bottom)) >> BAND_SHIFT && !mover.refile(left, top, right, bottom)) {
          mover.settle(this.damage);
          continue;
        }
        mover.shownX = x;
        mover.shownY = y;
        right += mover.width;
        bottom += mover.height;
        sheet = mover.sheet;
        // Room is kept for the mover's own pieces, which is quicker than counting them.
        bytes = MAX_PICTURE_BYTES;
        partner = mover.lastOverlapped;
        if (partner) {
          if (partner.joinInto(union, left, top, right, bottom)) {
            left = union.left;
            top = union.top;
            right = union.right;
            bottom = union.bottom;
          } else partner = mover.lastOverlapped = null;
        }
      } else {
        if (!this.damage.latest) return;
        partner = null;
        bytes = 0;
        ({ left, top, right, bottom } = this.damage.take());
      }
      if (left < 0 || right > SCREEN_WIDTH || top < firstRow || bottom > endRow) {
        if (left < 0) left = 0;
        if (right > SCREEN_WIDTH) right = SCREEN_WIDTH;
        if (top < firstRow) top = firstRow;
        if (bottom > endRow) bottom = endRow;
        if (right <= left || bottom <= top) continue;
      }

      // Draw everything in it, from the back.
      width = right - left;
      height = bottom - top;
      display.begin(left, top, width, height);
      if (background >= 0) display.fillRectangle(background, 0, 0, right, bottom);
      do {
        near = columns[left >> BAND_SHIFT];
        level = rows[top >> BAND_SHIFT];
        if ((width | height) >= SIGHT_PIXELS) {
          for (at = left + SIGHT_PIXELS; at < right; at += SIGHT_PIXELS) near |= columns[at >> BAND_SHIFT];
          for (at = top + SIGHT_PIXELS; at < bottom; at += SIGHT_PIXELS) level |= rows[at >> BAND_SHIFT];
        }
        near &= level & layer.visible;
        while (near) {
          actor = actors[leadingZeros(near)];
          near ^= actor.bit;
          if (actor === mover) {
            if (sheet) display.drawText(actor.pieces, sheet, 0, x, y);
            else bytes += actor.draw(display, left, top, right, bottom);
          } else if (
            actor === partner ||
            (actor.x < right && actor.y < bottom && actor.x + actor.width > left && actor.y + actor.height > top)
          ) {
            if (mover && actor.nextChanged !== false) mover.lastOverlapped = actor;
            if (actor.sheet) {
              display.drawText(actor.pieces, actor.sheet, 0, actor.x, actor.y);
              bytes += actor.bytes;
            } else bytes += actor.draw(display, left, top, right, bottom);
          }
        }
        if (!hasManyLayers) break;
        layer = layer.above ?? bottomLayer;
        ({ columns, rows, actors } = layer);
      } while (layer !== bottomLayer);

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
