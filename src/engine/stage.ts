import { Box } from "./box";
import { Card } from "./card";
import { Label } from "./label";
import { Colour, checkColour } from "./palette";
import type { Picture } from "./picture";
import { Sprite } from "./sprite";
import type { FontName, Ruler, Surface, TextStyle } from "./surface";

/** Something that remembers how it looks, and draws itself on every frame while it is visible. */
export interface StageThing {
  readonly visible: boolean;
  draw(surface: Surface): void;
}

/** The background of one screen, and the things that are drawn over that screen's own marks. */
export class Stage implements Ruler {
  /** The ticks for which the screen has been running. They do not count a pause. */
  ticks = 0;
  background: number = Colour.ink;
  private things: StageThing[] = [];

  /** Makes an empty stage. */
  constructor(private readonly ruler: Ruler) {}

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

  /** Adds a blank card, for a recording of marks. */
  card(x: number, y: number, width: number, height: number): Card {
    return new Card(this, x, y, width, height);
  }

  /** Sets the colour behind everything. */
  setBackground(colour: number): void {
    this.background = checkColour(colour, "setBackground");
  }

  measure(text: string, font?: FontName): number {
    return this.ruler.measure(text, font);
  }

  /** Puts a thing above all the others. */
  add(thing: StageThing): void {
    this.things.push(thing);
  }

  /** Takes a thing off, if it is on. */
  remove(thing: StageThing): void {
    const index = this.things.indexOf(thing);
    if (index >= 0) this.things.splice(index, 1);
  }

  /** Empties it, for a new screen. */
  clear(): void {
    this.ticks = 0;
    this.background = Colour.ink;
    this.things = [];
  }

  /** Moves on one tick. */
  step(): void {
    this.ticks++;
  }

  /** Draws the things, in the order that they were added. */
  draw(surface: Surface): void {
    const { things } = this;
    for (let index = 0, count = things.length; index < count; index++) {
      const thing = things[index];
      if (thing.visible) thing.draw(surface);
    }
  }
}
