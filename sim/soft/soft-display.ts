import {
  BITMAP_BYTES,
  type Bitmap,
  DISPLAY_LIST_BYTES,
  type Display,
  FILL_BYTES,
  type Font,
  GLYPH_BYTES,
  PATTERN_BYTES,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
} from "engine/display";
import { SoftBitmap, SoftFont } from "./soft-assets";

/** A rectangle of the screen. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What crossed the bus. */
export interface Traffic {
  pixels: number;
  readonly rectangles: Rectangle[];
  /** The fullest that the display list got, at the device's sizes. */
  listBytes: number;
}

/** Marks a pixel of the area that nothing has painted. No RGB565 colour is negative. */
const UNPAINTED = -1;

/** Checks that a bitmap is ours, and that a rectangle lies on it. Poco throws likewise. */
function sourceOf(bits: Bitmap, sx: number, sy: number, sw: number, sh: number): SoftBitmap {
  if (!(bits instanceof SoftBitmap)) throw new TypeError("not a bitmap of the software display");
  if (sx < 0 || sy < 0 || sx + sw > bits.width || sy + sh > bits.height) throw new RangeError("invalid src");
  return bits;
}

/** Checks that a font is ours. */
function softFont(font: Font): SoftFont {
  if (!(font instanceof SoftFont)) throw new TypeError("not a font of the software display");
  return font;
}

/**
 * The stage's part of Poco in software, with a meter on its bus. It is stricter than the device: an
 * overflowing display list, a pixel left unpainted or a fraction in a coordinate all throw.
 */
export class SoftDisplay implements Display {
  /** The panel, in RGB565. */
  readonly pixels = new Uint16Array(SCREEN_WIDTH * SCREEN_HEIGHT);
  private traffic: Traffic = { pixels: 0, rectangles: [], listBytes: 0 };
  /** The area being drawn, at its place on a screen of its own. Nothing reaches the panel before `end`. */
  private readonly draft = new Int32Array(SCREEN_WIDTH * SCREEN_HEIGHT);
  private area: Rectangle | undefined = undefined;
  private clipped: Rectangle | undefined = undefined;
  private listBytes = 0;

  /** What was sent since the last call. */
  takeTraffic(): Traffic {
    const traffic = this.traffic;
    this.traffic = { pixels: 0, rectangles: [], listBytes: 0 };
    return traffic;
  }

  /** Starts an area. As with Poco, an area that was never ended is dropped. */
  begin(x: number, y: number, width: number, height: number): void {
    if (x < 0 || y < 0 || width <= 0 || height <= 0 || x + width > SCREEN_WIDTH || y + height > SCREEN_HEIGHT) {
      throw new RangeError(`the area ${x},${y} ${width}x${height} is not on the screen`);
    }
    this.area = { x, y, width, height };
    this.fillRectangle(UNPAINTED, x, y, width, height);
    this.listBytes = 0;
  }

  /** Sends the area to the panel. */
  end(): void {
    const area = this.requireArea();
    this.area = undefined;
    if (this.listBytes > DISPLAY_LIST_BYTES) throw new Error("display list overflow");
    const { draft, pixels, traffic } = this;
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let at = y * SCREEN_WIDTH + area.x, end = at + area.width; at < end; at++) {
        if (draft[at] === UNPAINTED) throw new Error(`nothing painted the pixel at ${at % SCREEN_WIDTH},${y}`);
        pixels[at] = draft[at];
      }
    }
    traffic.pixels += area.width * area.height;
    traffic.rectangles.push(area);
    traffic.listBytes = Math.max(traffic.listBytes, this.listBytes);
  }

  /** Keeps drawing inside a rectangle, until it is called with none. The stage never sets one inside another. */
  clip(...rectangle: [number, number, number, number] | []): void {
    if ((rectangle.length === 0) === (this.clipped === undefined)) throw new Error("clips must come in pairs");
    this.clipped =
      rectangle.length === 0
        ? undefined
        : { x: rectangle[0], y: rectangle[1], width: rectangle[2], height: rectangle[3] };
  }

  /** Fills a rectangle. */
  fillRectangle(colour: number, x: number, y: number, width: number, height: number): void {
    this.eachRow(FILL_BYTES, x, y, width, height, (at, count) => this.draft.fill(colour, at, at + count));
  }

  /** Covers a rectangle with copies of part of a bitmap. */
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
  ): void {
    const { pixels } = sourceOf(bits, sx, sy, sw, sh);
    const draft = this.draft;
    this.eachRow(PATTERN_BYTES, x, y, width, height, (at, count, across, down) => {
      const from = (sy + (down % sh)) * bits.width + sx;
      for (let index = 0; index < count; index++) draft[at + index] = pixels[from + ((across + index) % sw)];
    });
  }

  /** Draws a line of text, or the pieces of a picture. */
  drawText(text: string, font: Font, colour: number, x: number, y: number): void {
    const face = softFont(font);
    const { opaque, pixels, width } = face.bitmap;
    const { isColour } = face;
    const draft = this.draft;
    let pen = x;
    for (const character of text) {
      const glyph = face.glyph(character);
      const bytes = isColour ? BITMAP_BYTES : GLYPH_BYTES;
      this.eachRow(bytes, pen + glyph.left, y + glyph.top, glyph.width, glyph.height, (at, count, across, down) => {
        const from = (glyph.y + down) * width + glyph.x + across;
        for (let index = 0; index < count; index++) {
          if (isColour) draft[at + index] = pixels[from + index];
          else if (opaque[from + index]) draft[at + index] = colour;
        }
      });
      pen += glyph.advance;
    }
  }

  /** How wide a text is. */
  getTextWidth(text: string, font: Font): number {
    let width = 0;
    for (const character of text) width += softFont(font).glyph(character).advance;
    return width;
  }

  /** The area being drawn. */
  private requireArea(): Rectangle {
    if (this.area === undefined) throw new Error("drawing outside begin and end");
    return this.area;
  }

  /** Clips a command to the area, charges for it if anything is left, and paints that row by row. */
  private eachRow(
    bytes: number,
    x: number,
    y: number,
    width: number,
    height: number,
    paint: (at: number, count: number, across: number, down: number) => void,
  ): void {
    if (x !== (x | 0) || y !== (y | 0) || width !== (width | 0) || height !== (height | 0) || width < 0 || height < 0) {
      throw new RangeError(`${x},${y} ${width}x${height} is not a rectangle of whole pixels`);
    }
    const area = this.requireArea();
    const clip = this.clipped ?? area;
    const left = Math.max(x, area.x, clip.x);
    const top = Math.max(y, area.y, clip.y);
    const count = Math.min(x + width, area.x + area.width, clip.x + clip.width) - left;
    const bottom = Math.min(y + height, area.y + area.height, clip.y + clip.height);
    if (count <= 0 || top >= bottom) return;
    this.listBytes += bytes;
    for (let row = top; row < bottom; row++) paint(row * SCREEN_WIDTH + left, count, left - x, row - y);
  }
}
