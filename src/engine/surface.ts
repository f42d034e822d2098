import type { MapData } from "./map-data";
import type { Picture } from "./picture";
import type { TileMap } from "./tile-map";

/** The faces. A line of `title` is 26 pixels high, one of `text` 14, and one of `tiny` 8. */
export const FONT_NAMES = Object.freeze(["title", "text", "tiny"] as const);
export type FontName = (typeof FONT_NAMES)[number];
export const LINE_HEIGHTS: Readonly<Record<FontName, number>> = Object.freeze({ title: 26, text: 14, tiny: 8 });

/** The most marks in a frame. A text takes one more for every 16 characters, and a grid or a layer for every 8 cells that show. */
export const FRAME_MARKS = 1280;

/** The most characters in a line of text, and the most digits in a number. */
export const LINE_CHARACTERS = 1000;
export const NUMBER_DIGITS = 16;

/** What an empty cell of a grid holds. */
export const NO_TILE = 255;

/** How a text looks. The default is white `text`, aligned left, with no shadow. */
export interface TextStyle {
  readonly font?: FontName;
  readonly colour?: number;
  readonly align?: "left" | "centre" | "right";
  /** The colour of a one-pixel drop shadow, for text over a picture. */
  readonly shadow?: number;
}

/** How a number looks, and the words that go with it. */
export interface NumberStyle extends TextStyle {
  readonly prefix?: string;
  readonly suffix?: string;
  /** Zeros are put in front to make up this many digits. */
  readonly digits?: number;
}

/** Something that knows the widths of the fonts. */
export interface Ruler {
  /** How wide a text is, in pixels. */
  measure(text: string, font?: FontName): number;
}

/**
 * What a frame is drawn on. Each call adds a mark, which covers the marks before it. Places are top left corners, and
 * fractions of a pixel are dropped. Nothing is kept from one frame to the next.
 */
export interface Surface extends Ruler {
  /** Fills a rectangle. */
  box(colour: number, x: number, y: number, width: number, height: number): void;
  /** Draws the four sides of a rectangle, just inside it. They are one pixel thick unless told otherwise. */
  frame(colour: number, x: number, y: number, width: number, height: number, thickness?: number): void;
  /** Draws a picture, as it is or flipped left to right. */
  picture(picture: Picture, x: number, y: number, isFlipped?: boolean): void;
  /** Covers a rectangle with copies of a picture. A wide one with no clear pixels is the quickest. */
  pattern(picture: Picture, x: number, y: number, width: number, height: number): void;
  /** Writes one line. `x` is its left edge, centre or right edge, as the style aligns it. `colour` replaces the style's. */
  text(text: string, x: number, y: number, style?: TextStyle, colour?: number): void;
  /** Writes a whole number as `text` would, but with no string for the heap to collect. */
  number(value: number, x: number, y: number, style?: NumberStyle, colour?: number): void;
  /** Draws rows of cells. Each cell holds the index of one of the tiles, which are all of one size, or `NO_TILE`. */
  grid(tiles: readonly Picture[], cells: Uint8Array, columns: number, x: number, y: number): void;
  /** Draws a map's visible layers of tiles, or only the layer of a name, with the map's corner at a place. */
  map(map: MapData | TileMap, x: number, y: number, layer?: string): void;
  /** Keeps the next marks inside a rectangle, until it is called again. With no rectangle, it stops clipping. */
  clip(x: number, y: number, width: number, height: number): void;
  clip(): void;
  /** Makes a point of the game's world the top left corner of the screen, for the next marks. It starts at 0, 0. */
  camera(x: number, y: number): void;
}
