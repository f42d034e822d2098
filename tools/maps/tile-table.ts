import type { TileInfo } from "engine/map-data";
import type { Pixels } from "sim/soft/sheet-file";
import { pixelsFrom } from "tools/added/png-file";
import { LIMITS } from "./limits";
import { checkLimit } from "./refusals";
import type { Stamp } from "./stamp";

/** A tile that a map keeps. */
export interface KeptTile {
  readonly pixels: Pixels;
  readonly info: TileInfo;
  /** How many cells show it. */
  uses: number;
}

/** A layer's cells, row by row. An empty one is undefined. */
export type Cells = readonly (KeptTile | undefined)[];

/** Gathers the tiles that a map uses. Those that look alike and have the same class and properties are kept once. */
export class TileTable {
  private readonly tiles = new Map<string, KeptTile>();
  private keptPixels = 0;
  private cutPixels = 0;

  /** Works out all the pixels of a stamp. */
  cut({ width, height, colourAt }: Stamp): Pixels {
    this.cutPixels += width * height;
    checkLimit(this.cutPixels, LIMITS.cutPixels, "pixels to cut from its images", "Use fewer large pictures");
    return pixelsFrom(width, height, colourAt);
  }

  /** The tile that has some pixels, a class and properties. */
  keep(pixels: Pixels, info: TileInfo): KeptTile {
    const key = JSON.stringify(info) + Buffer.from(pixels.colours.buffer).toString("latin1");
    const known = this.tiles.get(key);
    if (known) return known;
    const tile = { pixels, info, uses: 0 };
    this.tiles.set(key, tile);
    checkLimit(this.tiles.size, LIMITS.tiles, "different tiles, counting each way that one is flipped", "Use fewer");
    this.count(pixels);
    return tile;
  }

  /** Counts a picture against the limit of what is kept. */
  count({ width, height }: Pixels): void {
    this.keptPixels += width * height;
    checkLimit(this.keptPixels, LIMITS.keptPixels, "pixels in its different tiles", "Use fewer, or smaller ones");
  }

  /** The tiles, with the commonest first, since a low number takes one byte in a cell and a high one takes more. */
  inOrder(layers: readonly Cells[]): KeptTile[] {
    for (const cells of layers) for (const tile of cells) if (tile) tile.uses++;
    return [...this.tiles.values()].sort((a, b) => b.uses - a.uses);
  }
}
