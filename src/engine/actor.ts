import type { Display, Font, FontName, Sheet } from "./display";
import type { Layer } from "./layer";
import type { Scene } from "./scene";

/** What the next paint must do for an actor. */
export const UNCHANGED = 0;
/** It has the same size, at another place or with another look. */
export const MOVED = 1;
/** It has appeared, gone or changed size. */
export const RESHAPED = 2;
/** It is off the panel, so nothing that happens to it matters until it is shown or resized. */
export const HIDDEN = 3;

/** What an actor needs of its stage. */
export interface ActorHost {
  readonly scene: Scene<Actor>;
  sheet(name: string): Sheet;
  font(name: FontName): Font;
  measure(text: string, font?: FontName): number;
}

/**
 * Something on the stage. Actors are drawn in the order they were made. An actor only notes how it should look, and
 * joins its scene's list of changes. The painter does the rest. Telling it what is so already costs one comparison.
 *
 * Read `x`, `y`, `width`, `height` and `visible` freely, but change them only through the methods.
 */
export abstract class Actor {
  // XS finds a property by walking a list, so the busiest come first.
  x: number;
  y: number;
  /** For the painter: what has changed. */
  change: number = HIDDEN;
  /** For the painter: where the panel shows it, or last showed it. Its layer has it there too. */
  shownX = 0;
  shownY = 0;
  /** For the painter: its bit in its layer. */
  readonly bit: number;
  /** For the painter: a sprite's picture, which it blits itself to save a call. Other actors have a `draw`. */
  sheet: Sheet | null = null;
  width: number;
  height: number;
  /** For the painter: the actor that changed before it. */
  nextChanged: Actor | null = null;
  pieces = "";
  bytes = 0;
  protected readonly scene: Scene<Actor>;
  /** For the painter: a moving actor that it overlapped last time, and so may share a rectangle with. */
  neighbour: Actor | null = null;
  visible = true;
  readonly layer: Layer<Actor>;
  shownWidth = 0;
  shownHeight = 0;
  isOnPanel = false;

  /** Joins the stage, above everything made before. */
  constructor({ scene }: ActorHost, x: number, y: number, width: number, height: number) {
    this.x = x | 0;
    this.y = y | 0;
    this.width = width | 0;
    this.height = height | 0;
    this.scene = scene;
    this.layer = scene.topLayer();
    this.bit = this.layer.add(this);
    this.reshape();
  }

  /**
   * Draws itself, within its own bounds, and returns at least the display-list bytes that took.
   * The edges are those of the area being repainted, so that a big actor can skip the rest.
   */
  draw?(display: Display, left: number, top: number, right: number, bottom: number): number;

  /** Moves its top left corner, dropping any fraction, as every place and size does. */
  moveTo(x: number, y: number): void {
    if (x === this.x && y === this.y) return;
    this.x = x | 0;
    this.y = y | 0;
    // This is `repaint`, written out to save a call on every move.
    if (this.change) return;
    const scene = this.scene;
    this.change = MOVED;
    this.nextChanged = scene.changed;
    scene.changed = this;
  }

  /** Moves its centre to a point. */
  centreOn(x: number, y: number): void {
    this.moveTo(x - (this.width >> 1), y - (this.height >> 1));
  }

  /** Changes its size. */
  resize(width: number, height: number): void {
    width |= 0;
    height |= 0;
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    this.reshape();
  }

  /** Shows or hides it. */
  show(visible: boolean): this {
    if (visible !== this.visible) {
      this.visible = visible;
      this.reshape();
    }
    return this;
  }

  /** Asks for all of it to be painted again. */
  repaint(): void {
    if (!this.change) this.enlist(MOVED);
  }

  /** Asks for a rectangle of it to be painted again, unless all of it will be. The edges count from its corner. */
  protected repaintPart(left: number, top: number, right: number, bottom: number): void {
    if (this.change || this.scene.isAllDamaged) return;
    const { x, y } = this;
    this.scene.damage.add(x + left, y + top, x + right, y + bottom);
  }

  /** Notes that it has appeared, gone or changed size. */
  private reshape(): void {
    // It leaves the index until the painter puts it back, or another actor's rectangle could draw it one last time.
    this.layer.visible &= ~this.bit;
    if (this.change === UNCHANGED || this.change === HIDDEN) this.enlist(RESHAPED);
    else this.change = RESHAPED;
  }

  /** Joins the list of changes. */
  private enlist(change: number): void {
    this.change = change;
    this.nextChanged = this.scene.changed;
    this.scene.changed = this;
  }
}
