import { type Display, FILL_BYTES, type Font, GLYPH_BYTES, PATTERN_BYTES, type Sheet } from "./display";
import type { Picture } from "./picture";

/** What a mural's part is drawn with. It counts what each mark takes of the display list. */
export class Brush {
  /** For the mural: what has been drawn since `begin`. */
  bytes = 0;
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;

  /** Draws pictures of one sheet, and texts in one font. */
  constructor(
    private readonly display: Display,
    private readonly sheet: Sheet,
    private readonly font: Font,
  ) {}

  /** For the mural: starts on the area that is being repainted. */
  begin(left: number, top: number, right: number, bottom: number): void {
    this.bytes = 0;
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  /** Whether any mark inside a rectangle would show. If not, those marks need not be worked out. */
  reaches(x: number, y: number, width: number, height: number): boolean {
    return y < this.bottom && y + height > this.top && x < this.right && x + width > this.left;
  }

  /** Fills a rectangle. */
  box(colour: number, x: number, y: number, width: number, height: number): void {
    if (width <= 0 || height <= 0) return;
    this.display.fillRectangle(colour, x, y, width, height);
    this.bytes += FILL_BYTES;
  }

  /** Covers a rectangle with copies of a picture that has no clear pixels. */
  pattern(tile: Picture, x: number, y: number, width: number, height: number): void {
    if (width <= 0 || height <= 0) return;
    this.display.fillPattern(this.sheet.bitmap, x, y, width, height, tile.x, tile.y, tile.width, tile.height);
    this.bytes += PATTERN_BYTES;
  }

  /** Draws a picture. */
  picture(picture: Picture, x: number, y: number): void {
    this.display.drawText(picture.pieces, this.sheet, 0, x, y);
    this.bytes += picture.bytes;
  }

  /** Writes one line of text from its top left corner. */
  text(text: string, colour: number, x: number, y: number): void {
    this.display.drawText(text, this.font, colour, x, y);
    this.bytes += text.length * GLYPH_BYTES;
  }
}
