/** The panel, in pixels. */
export const SCREEN_WIDTH = 320;
export const SCREEN_HEIGHT = 240;

/** The rows that a screen may use. The four key labels take the rest. */
export const SCENE_HEIGHT = 222;

/** The size of Poco's display list on the device. */
export const DISPLAY_LIST_BYTES = 24576;

/** What each drawing command takes of the display list on the device. */
export const FILL_BYTES = 12;
export const BITMAP_BYTES = 16;
export const GLYPH_BYTES = 24;
export const PATTERN_BYTES = 28;

/** A place on the screen, by its top left corner. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Pixels that the host has loaded. Only the display looks inside. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
}

/** A bitmap font that the host has loaded. */
export interface Font {
  readonly height: number;
}

/** The faces, with the height of a line: `title` 26 pixels, `text` 14, `tiny` 8. */
export type FontName = "title" | "text" | "tiny";

/** The part of Commodetto Poco that the stage uses. On the device this is Poco itself. */
export interface Display {
  begin(x: number, y: number, width: number, height: number): void;
  end(): void;
  /** Keeps drawing inside a rectangle, until it is called with none. */
  clip(x: number, y: number, width: number, height: number): void;
  clip(): void;
  fillRectangle(colour: number, x: number, y: number, width: number, height: number): void;
  fillPattern(
    bits: Bitmap,
    x: number,
    y: number,
    width: number,
    height: number,
    sx: number,
    sy: number,
    sw: number,
    sh: number,
  ): void;
  drawText(text: string, font: Font, colour: number, x: number, y: number): void;
  getTextWidth(text: string, font: Font): number;
}

/**
 * Many pictures in one bitmap, loaded as a colour font. Each character is one solid piece of a picture,
 * so a single `drawText` blits a whole sprite, and several times faster than Poco blends through a mask.
 */
export interface Sheet extends Font {
  readonly bitmap: Bitmap;
}

/** Loads what the asset build made, and the files that the user added. */
export interface Assets {
  sheet(name: string): Sheet;
  font(name: FontName): Font;
  file(name: string): Uint8Array | undefined;
}
