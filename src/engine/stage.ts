import type { Actor } from "./actor";
import { Box } from "./box";
import { Damage } from "./damage";
import {
  type Assets,
  DISPLAY_LIST_BYTES,
  type Display,
  FILL_BYTES,
  type Font,
  type FontName,
  MASKED_BYTES,
  SCENE_HEIGHT,
  SCREEN_WIDTH,
  type Sheet,
} from "./display";
import { Label, type TextStyle } from "./label";
import { BAND_SHIFT, LAYER_SIZE, Layer } from "./layer";
import { Colour } from "./palette";
import { Panel } from "./panel";
import { Pattern } from "./pattern";
import type { Picture } from "./picture";
import { Sprite } from "./sprite";

const leadingZeros = Math.clz32;

/** Poco wants room for its largest command before it looks at one, so that much is kept free. */
const USABLE_LIST_BYTES = DISPLAY_LIST_BYTES - MASKED_BYTES;

/** Keeps the actors of one screen, and repaints only what they changed. */
export class Stage {
  private readonly display: Display;
  private bottomLayer = new Layer();
  /** The colour behind everything. Set it to undefined when opaque actors cover the whole stage. */
  private background: number | undefined = Colour.ink;
  private firstChanged: Actor | null = null;
  private lastChanged: Actor | null = null;
  private damage = new Damage();
  private top: number;
  private bottom: number;
  private isAllDamaged = true;
  private readonly assets: Assets;
  private sheets: Record<string, Sheet | undefined> = {};

  /** Makes an empty stage over the rows from `top` up to `bottom`. */
  constructor(display: Display, assets: Assets, top = 0, bottom: number = SCENE_HEIGHT) {
    this.display = display;
    this.assets = assets;
    this.top = top;
    this.bottom = bottom;
  }

  /** Adds a picture. */
  sprite(picture: Picture, x = 0, y = 0): Sprite {
    return new Sprite(this, picture, x, y);
  }

  /** Adds one line of text. `x` is its left edge, centre or right edge, as the style aligns it. */
  label(text: string, x: number, y: number, style: TextStyle = {}): Label {
    return new Label(this, text, x, y, style);
  }

  /** Adds a plain rectangle. */
  box(colour: number, x: number, y: number, width: number, height: number): Box {
    return new Box(this, colour, x, y, width, height);
  }

  /** Adds a rectangle with a one-pixel edge and cut corners. */
  panel(fill: number, edge: number, x: number, y: number, width: number, height: number): Panel {
    return new Panel(this, fill, edge, x, y, width, height);
  }

  /** Adds a rectangle covered with copies of an opaque picture. */
  pattern(picture: Picture, x: number, y: number, width: number, height: number): Pattern {
    return new Pattern(this, picture, x, y, width, height);
  }

  /** Sets the colour behind everything. Undefined saves the fill, and promises that opaque actors cover the stage. */
  setBackground(colour: number | undefined): void {
    this.background = colour;
    this.isAllDamaged = true;
  }

  /** Changes the rows that the stage may paint. */
  setRows(top: number, bottom: number): void {
    this.top = top;
    this.bottom = bottom;
    this.isAllDamaged = true;
  }

  /** Removes every actor, for a new screen. The old actors must not be used again. */
  clear(): void {
    this.bottomLayer = new Layer();
    this.firstChanged = this.lastChanged = null;
    this.damage = new Damage();
    this.sheets = {};
    this.setBackground(Colour.ink);
  }

  /** Asks for a rectangle to be painted again. For actors that change only a part of themselves. */
  repaint(x: number, y: number, width: number, height: number): void {
    if (!this.isAllDamaged) this.damage.add(x, y, x + width, y + height);
  }

  /** Asks for everything to be painted again. */
  repaintAll(): void {
    this.isAllDamaged = true;
  }

  /** The bitmaps of a sheet, loaded once for each screen. */
  sheet(name: string): Sheet {
    this.sheets[name] ??= this.assets.sheet(name);
    return this.sheets[name];
  }

  /** A loaded font. */
  font(name: FontName): Font {
    return this.assets.font(name);
  }

  /** How wide a text is, in pixels. */
  measure(text: string, font: FontName = "text"): number {
    return this.display.getTextWidth(text, this.assets.font(font));
  }

  /** For actors: the layer that a new one joins. */
  topLayer(): Layer {
    let layer = this.bottomLayer;
    while (layer.actors.length === LAYER_SIZE) {
      layer.above ??= new Layer();
      layer = layer.above;
    }
    return layer;
  }

  /** For actors: joins the queue of those that changed. */
  queue(actor: Actor): void {
    const last = this.lastChanged;
    if (last === null) this.firstChanged = actor;
    else last.nextChanged = actor;
    actor.nextChanged = null;
    this.lastChanged = actor;
  }

  /** Sends what changed to the display. A still stage sends nothing. */
  paint(): void {
    const damage = this.damage;
    // With the whole stage noted first, every other rectangle merges into it.
    if (this.isAllDamaged) damage.add(0, this.top, SCREEN_WIDTH, this.bottom);
    let actor = this.firstChanged;
    if (actor !== null) {
      this.firstChanged = this.lastChanged = null;
      while (actor) {
        const next: Actor | null | undefined = actor.nextChanged;
        actor.nextChanged = undefined;
        actor.settle(damage);
        actor = next ?? null;
      }
    }

    let area = damage.latest;
    if (area === undefined) return;
    const isPartial = !this.isAllDamaged;
    for (;;) {
      if (isPartial) this.paintArea(area.left, area.top, area.right, area.bottom);
      if (area.next === undefined) break;
      area = area.next;
    }
    damage.recycle(area);
    if (isPartial) return;
    this.isAllDamaged = false;
    // A whole screen often overflows the display list, so it is split without a first try.
    this.paintHalves(0, this.top, SCREEN_WIDTH, this.bottom);
  }

  /** Draws everything in one rectangle, from the back. */
  private paintArea(left: number, top: number, right: number, bottom: number): void {
    if (left < 0) left = 0;
    if (right > SCREEN_WIDTH) right = SCREEN_WIDTH;
    if (top < this.top) top = this.top;
    if (bottom > this.bottom) bottom = this.bottom;
    const width = right - left;
    const height = bottom - top;
    if (width <= 0 || height <= 0) return;

    const display = this.display;
    display.begin(left, top, width, height);
    if (this.background !== undefined) display.fillRectangle(this.background, left, top, width, height);
    let bytes = FILL_BYTES;
    let layer: Layer | undefined = this.bottomLayer;
    do {
      let near =
        layer.visible &
        layer.rightReaches[left >> BAND_SHIFT] &
        layer.bottomReaches[top >> BAND_SHIFT] &
        ~(layer.leftBeyond[(right - 1) >> BAND_SHIFT] | layer.topBeyond[(bottom - 1) >> BAND_SHIFT]);
      while (near !== 0) {
        const index = leadingZeros(near);
        near ^= 1 << (LAYER_SIZE - 1 - index);
        const actor = layer.actors[index];
        const x = actor.x;
        const y = actor.y;
        if (x < right && y < bottom && x + actor.width > left && y + actor.height > top) {
          bytes += actor.draw(display, left, top, right, bottom);
        }
      }
      layer = layer.above;
    } while (layer !== undefined);

    if (bytes <= USABLE_LIST_BYTES) display.end();
    else this.paintHalves(left, top, right, bottom);
  }

  /** Paints an area that would overflow the display list. Nothing is sent before `end`, so the first try is simply dropped. */
  private paintHalves(left: number, top: number, right: number, bottom: number): void {
    if (bottom - top === 1) throw new Error("one row of the screen overflows the display list");
    const middle = (top + bottom) >> 1;
    this.paintArea(left, top, right, middle);
    this.paintArea(left, middle, right, bottom);
  }
}
