import { ByteReader } from "engine/bytes";

/** A decoded PNG. */
export interface RgbaImage {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Where a character lies on a font's bitmap, and how it is placed. */
export interface Glyph {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly advance: number;
}

/** A font, read from the same two files as the device's. */
export class SoftFont {
  readonly height: number;
  readonly glyphs = new Map<string, Glyph>();

  /** Reads the four blocks of a binary BMFont: information, common, pages and characters. */
  constructor(
    file: Uint8Array,
    private readonly image: RgbaImage,
  ) {
    const reader = new ByteReader(file.subarray(4));
    const [, common, , table] = [1, 2, 3, 4].map(() => {
      reader.byte();
      return new ByteReader(reader.bytes(reader.int32()));
    });
    this.height = common.uint16();
    while (table.remaining > 0) {
      const character = String.fromCharCode(table.int32());
      const [x, y, width, height, left, top, advance] = Array.from({ length: 8 }, () => table.uint16());
      this.glyphs.set(character, { x, y, width, height, left, top, advance });
    }
  }

  /** Whether a pixel of the bitmap is part of a glyph. */
  isInked(x: number, y: number): boolean {
    return this.image.data[4 * (y * this.image.width + x) + 3] >= 128;
  }
}
