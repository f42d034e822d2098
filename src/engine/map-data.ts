import type { Rectangle } from "./display";
import type { Picture } from "./picture";

/** The most tiles that a map may use, and the most cells that a layer may have. A change packs both in one integer. */
export const TILE_BITS = 12;
export const MAX_MAP_TILES = (1 << TILE_BITS) - 1;
export const MAX_MAP_CELLS = 1 << (31 - TILE_BITS);

/** A cell is written as the character whose code is this, plus the number of its tile. An empty cell has tile 0. */
export const EMPTY_CELL_CODE = 0x23;

/** The opacity of a layer that hides what is behind it. */
export const OPAQUE = 256;

/** What the map's maker wrote in Tiled's "Custom Properties". */
export type Properties = Readonly<Record<string, string | number | boolean | undefined>>;

/** A layer of tiles. */
export interface MapLayer {
  readonly name: string;
  readonly isVisible: boolean;
  /** From 0 to `OPAQUE`. */
  readonly opacity: number;
  /** How far it is drawn from the map's corner. */
  readonly x: number;
  readonly y: number;
  readonly properties: Properties;
  /** A text for each row, with a character for each cell. Texts stay in flash, and lists of numbers might not. */
  readonly rows: readonly string[];
}

/** What is known of a tile. Tiles that are alike in this share one. */
export interface TileInfo {
  /** What Tiled calls its class, or "". */
  readonly type: string;
  readonly properties: Properties;
}

/** Something that was placed on an object layer, by its top left corner. A point has no size. */
export interface MapObject extends Rectangle {
  /** The number that Tiled gave it. A property that refers to an object holds this. */
  readonly id: number;
  readonly name: string;
  /** What Tiled calls its class, or "". */
  readonly type: string;
  /** The name of its layer. */
  readonly layer: string;
  readonly properties: Properties;
  /** Its corners on the map, if it is a polygon or a line. Its rectangle then just holds them. */
  readonly points?: readonly { readonly x: number; readonly y: number }[];
  /** Its picture, if it was placed as a tile. */
  readonly picture?: Picture;
}

/** A map as it is imported from Tiled. It never changes. */
export interface MapData {
  /** Its size in pixels, in cells, and the size of a cell. */
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The background colour that was chosen in Tiled, if any. Drawing the map does not draw it. */
  readonly background?: number;
  readonly properties: Properties;
  /** From the back to the front. */
  readonly layers: readonly MapLayer[];
  readonly objects: readonly MapObject[];
  /** By each tile's number. The first stands for an empty cell. */
  readonly tiles: readonly TileInfo[];
  /** The picture of tile 1. Those of the others follow it on its sheet. */
  readonly firstTile: Picture;
}

/** The index of a map's first layer of a name. It throws if there is none, in the name of the method that wanted it. */
export function findLayer({ layers }: MapData, name: string, method: string): number {
  for (let index = 0; index < layers.length; index++) if (layers[index].name === name) return index;
  const names = layers.map((layer) => `"${layer.name}"`).join(", ");
  throw new RangeError(`${method}: the map has no tile layer "${name}". It has ${names}`);
}
