import type { Actor, ActorHost } from "./actor";
import { Box } from "./box";
import { Card } from "./card";
import { type Assets, type Display, type Font, type FontName, SCENE_HEIGHT, type Sheet } from "./display";
import { Label, type TextStyle } from "./label";
import { Mural, type MuralDesign } from "./mural";
import { NO_BACKGROUND, Painter } from "./painter";
import { Panel } from "./panel";
import { Pattern } from "./pattern";
import type { Picture } from "./picture";
import { Scene } from "./scene";
import { Sprite } from "./sprite";
import { TileGrid } from "./tile-grid";

/** Something on the stage that moves on by itself, a tick at a time, while it is showing. */
export interface Animation {
  readonly visible: boolean;
  step(): void;
}

/** Keeps the actors of one screen, and repaints only what they changed. */
export class Stage implements ActorHost {
  /** For actors. */
  scene = new Scene<Actor>();
  private painter: Painter;
  private animations: Animation[] = [];
  private sheets: Record<string, Sheet | undefined> = {};

  /** Makes an empty stage over the rows from `top` up to `bottom`. */
  constructor(
    private readonly display: Display,
    private readonly assets: Assets,
    top = 0,
    bottom: number = SCENE_HEIGHT,
  ) {
    this.painter = new Painter(display, top, bottom, this.scene);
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

  /** Adds a blank card, for a list of marks. */
  card(x: number, y: number, width: number, height: number): Card {
    return new Card(this, x, y, width, height);
  }

  /** Adds still scenery of many parts. */
  mural(design: MuralDesign): Mural {
    return new Mural(this, this.display, design);
  }

  /** Adds an empty grid. The tiles must be of one size. Those with no clear pixel are the fastest. */
  grid(tiles: readonly Picture[], x: number, y: number, columns: number, rows: number): TileGrid {
    return new TileGrid(this, tiles, x, y, columns, rows);
  }

  /** Has an animation stepped with every tick of the game. */
  animate(animation: Animation): void {
    this.animations.push(animation);
  }

  /** Moves the animations on one tick. */
  step(): void {
    const animations = this.animations;
    for (let index = animations.length - 1; index >= 0; index--) {
      if (animations[index].visible) animations[index].step();
    }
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
    this.scene = new Scene();
    this.painter = new Painter(this.display, this.painter.top, this.painter.bottom, this.scene);
    this.animations = [];
    this.sheets = {};
  }

  /** Asks for everything to be painted again. */
  repaintAll(): void {
    this.scene.isAllDamaged = true;
  }

  /** Sends what changed to the display. A still stage sends nothing. */
  paint(): void {
    const scene = this.scene;
    if (scene.changed || scene.isAllDamaged || scene.damage.latest) this.painter.paint();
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
