import { ByteReader } from "engine/bytes";
import type { Assets, Bitmap, Font, FontName, Sheet } from "engine/display";
import { toRgb565 } from "./rgb565";

/** A decoded PNG. */
export interface RgbaImage {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Where the generated files come from: the disk on Node, the server in a browser. Paths start below `assets/generated`. */
export interface AssetSource {
  image(path: string): RgbaImage;
  bytes(path: string): Uint8Array;
}

/** The sheet of a game from outside. */
export interface AddedSheet {
  readonly name: string;
  readonly image: RgbaImage;
  readonly fnt: Uint8Array;
}

/** A bitmap of the software display. */
export class SoftBitmap implements Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint16Array;
  readonly opaque: Uint8Array;

  /** Converts a decoded PNG. */
  constructor({ width, height, data }: RgbaImage) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint16Array(width * height).map((_, at) =>
      toRgb565(data[at * 4], data[at * 4 + 1], data[at * 4 + 2]),
    );
    this.opaque = new Uint8Array(width * height).map((_, at) => data[at * 4 + 3] >> 7);
  }
}

/** Where a character lies on a font's bitmap, and how it is placed. */
export interface SoftGlyph {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly advance: number;
}

/** A font of the software display, read from the same BMFont file as the device's. */
export class SoftFont implements Sheet {
  readonly height: number;
  private readonly glyphs = new Map<string, SoftGlyph>();

  /** Reads the four blocks of a binary BMFont: information, common, pages and characters. */
  constructor(
    file: Uint8Array,
    readonly bitmap: SoftBitmap,
    /** Whether its glyphs are drawn in their own colours, as a sheet's are. */
    readonly isColour: boolean,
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

  /** A character's glyph. Poco would guess at a missing one, so here that is a fault. */
  glyph(character: string): SoftGlyph {
    const glyph = this.glyphs.get(character);
    if (glyph === undefined) throw new Error(`the font has no ${JSON.stringify(character)}: use printable()`);
    return glyph;
  }
}

/** The generated assets, decoded for the software display when first used. */
export class SoftAssets implements Assets {
  /** The files that the user added. */
  readonly files = new Map<string, Uint8Array>();
  private readonly loaded = new Map<string, SoftFont>();

  /** Reads from a source. */
  constructor(private readonly source: AssetSource) {}

  /** The same assets, with other files from the user. */
  withFiles(files: Readonly<Record<string, Uint8Array>>): Assets {
    return { sheet: (name) => this.sheet(name), font: (name) => this.font(name), file: (name) => files[name] };
  }

  /** The same assets, with more sheets. */
  withSheets(sheets: readonly AddedSheet[]): SoftAssets {
    if (sheets.length === 0) return this;
    const more = new SoftAssets(this.source);
    for (const { name, image, fnt } of sheets) {
      more.loaded.set(`sheets/${name}`, new SoftFont(fnt, new SoftBitmap(image), true));
    }
    return more;
  }

  /** A sheet by name. */
  sheet(name: string): Sheet {
    return this.load(`sheets/${name}`, true);
  }

  /** A font by name. */
  font(name: FontName): Font {
    return this.load(`fonts/${name}`, false);
  }

  /** A file that the user added. */
  file(name: string): Uint8Array | undefined {
    return this.files.get(name);
  }

  /** Decodes a pair of files, once. */
  private load(path: string, isColour: boolean): SoftFont {
    let font = this.loaded.get(path);
    if (font === undefined) {
      font = new SoftFont(this.source.bytes(`${path}.fnt`), new SoftBitmap(this.source.image(`${path}.png`)), isColour);
      this.loaded.set(path, font);
    }
    return font;
  }
}
