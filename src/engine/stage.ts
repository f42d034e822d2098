import { Box } from "./box";
import { type Assets, type Display, type Font, type FontName, SCENE_HEIGHT, type Sheet } from "./display";
import { Label, type TextStyle } from "./label";
import { NO_BACKGROUND, Painter } from "./painter";
import { Panel } from "./panel";
import { Pattern } from "./pattern";
import type { Picture } from "./picture";
import { Sprite } from "./sprite";

/** Keeps the actors of one screen, and repaints only what they changed. */
export class Stage {
  /** For actors: what they tell of their changes. */
  painter: Painter;
  readonly display: Display;
  private readonly assets: Assets;
  private sheets: Record<string, Sheet | undefined> = {};

  /** Makes an empty stage over the rows from `top` up to `bottom`. */
  constructor(display: Display, assets: Assets, top = 0, bottom: number = SCENE_HEIGHT) {
    this.display = display;
    this.assets = assets;
    this.painter = new Painter(display, top, bottom);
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
    this.painter.background = colour ?? NO_BACKGROUND;
    this.repaintAll();
  }

  /** Changes the rows that the stage may paint. */
  setRows(top: number, bottom: number): void {
    this.painter.top = top;
    this.painter.bottom = bottom;
    this.repaintAll();
  }

  /** Removes every actor, for a new screen. The old actors must not be used again. */
  clear(): void {
    this.painter = new Painter(this.display, this.painter.top, this.painter.bottom);
    this.sheets = {};
  }

  /** Asks for a rectangle to be painted again. For actors that change only a part of themselves. */
  repaint(x: number, y: number, width: number, height: number): void {
    const painter = this.painter;
    if (!painter.isAllDamaged) painter.damage.add(x, y, x + width, y + height);
  }

  /** Asks for everything to be painted again. */
  repaintAll(): void {
    this.painter.isAllDamaged = true;
  }

  /** Sends what changed to the display. A still stage sends nothing. */
  paint(): void {
    const painter = this.painter;
    if (painter.changed || painter.isAllDamaged || painter.damage.latest) painter.paint();
  }

  /** A sheet, loaded once for each screen. */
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
}
