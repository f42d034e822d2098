import type { FontName } from "engine/surface";
import { type Pixels, readSheet } from "./sheet-file";
import { type RgbaImage, SoftFont } from "./soft-font";

/** Where the generated files come from: the disk on Node, the server in a browser. Paths start below `assets/generated`. */
export interface AssetSource {
  image(path: string): RgbaImage;
  bytes(path: string): Uint8Array | undefined;
}

/** The sheet of a game from outside. */
export interface AddedSheet {
  readonly name: string;
  readonly file: Uint8Array;
}

/** The generated sheets and fonts, decoded when first used. */
export class SoftAssets {
  /** The files that the user added. */
  readonly files = new Map<string, Uint8Array>();
  private readonly sheets = new Map<string, Pixels[] | undefined>();
  private readonly fonts: Partial<Record<FontName, SoftFont>> = {};

  /** Reads from a source. */
  constructor(private readonly source: AssetSource) {}

  /** The same assets, with more sheets. */
  withSheets(sheets: readonly AddedSheet[]): SoftAssets {
    if (sheets.length === 0) return this;
    const more = new SoftAssets(this.source);
    for (const { name, file } of sheets) more.sheets.set(name, readSheet(file));
    return more;
  }

  /** The pictures of a sheet, if there is one of that name. */
  sheet(name: string): readonly Pixels[] | undefined {
    if (!this.sheets.has(name)) {
      const file = /^[\w-]+$/.test(name) ? this.source.bytes(`sheets/${name}.sheet`) : undefined;
      this.sheets.set(name, file && readSheet(file));
    }
    return this.sheets.get(name);
  }

  /** A font by name. */
  font(name: FontName): SoftFont {
    const { source } = this;
    this.fonts[name] ??= new SoftFont(
      source.bytes(`fonts/${name}.fnt`) as Uint8Array,
      source.image(`fonts/${name}.png`),
    );
    return this.fonts[name];
  }
}
