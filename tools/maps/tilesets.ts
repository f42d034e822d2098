import type { Rectangle } from "engine/display";
import type { TileInfo } from "engine/map-data";
import { BadFile, checkShape } from "sim/soft/json-file";
import { quote, visible } from "sim/soft/quote";
import type { Bitmap } from "tools/added/png-file";
import { type MapFiles, pathBeside } from "./map-files";
import { readProperties } from "./properties";
import { within } from "./refusals";
import { flipped, type Stamp, stampOf, TILE_ID_MASK } from "./stamp";
import { type Rgba, TILESET, type TiledTile, type TiledTileset, type TiledTilesetEntry } from "./tiled-format";

/** A tile as a cell or an object shows it. */
export interface Tile {
  /** What a message calls it. */
  readonly name: string;
  readonly stamp: Stamp;
  readonly info: TileInfo;
  readonly tileset: TiledTileset;
}

/** A tileset, with the file that its images are beside, and the tiles that have something of their own. */
interface OpenTileset {
  readonly tileset: TiledTileset;
  readonly file: string;
  readonly tiles: ReadonlyMap<number, TiledTile>;
}

/** Where a tile lies on its tileset's one image. Like Tiled, this trusts the image and not the count of columns. */
function partOfGrid({ tilewidth, tileheight, margin, spacing }: TiledTileset, image: Bitmap, id: number): Rectangle {
  const columns = Math.floor((image.width - margin + spacing) / (tilewidth + spacing));
  const x = margin + (id % columns) * (tilewidth + spacing);
  const y = margin + Math.floor(id / columns) * (tileheight + spacing);
  return { x, y, width: tilewidth, height: tileheight };
}

/** The tilesets of a map or a template. Each is read when a tile of it is first wanted. */
export class Tilesets {
  private readonly entries: readonly TiledTilesetEntry[];
  private readonly opened = new Map<TiledTilesetEntry, OpenTileset>();

  /** Keeps the tilesets that a file names. */
  constructor(
    private readonly files: MapFiles,
    private readonly file: string,
    entries: readonly TiledTilesetEntry[],
  ) {
    this.entries = entries.toSorted((a, b) => a.firstgid - b.firstgid);
  }

  /** The tile of a global ID, flipped as the ID says, and tinted. */
  tile(gid: number, tint: Rgba): Tile {
    const number = gid & TILE_ID_MASK;
    const entry = this.entries.findLast(({ firstgid }) => firstgid <= number);
    if (!entry) throw new BadFile(`no tileset has the tile ${number}`);
    const { tileset, file, tiles } = this.open(entry);
    const id = number - entry.firstgid;
    const own = tiles.get(id);
    const name = `tile ${id} of the tileset ${quote(tileset.name)}`;
    return within(name, () => {
      if (own?.animation.length) {
        throw new BadFile("it is animated. Clear its animation, and change the cell with setTile or draw over it");
      }
      const source = tileset.image ? tileset : own;
      if (!source?.image) throw new BadFile("it has no image file. Erase it from the map, or give it a PNG file");
      const image = this.files.image(pathBeside(file, source.image));
      const part =
        tileset.image || !own
          ? partOfGrid(tileset, image, id)
          : { x: own.x, y: own.y, width: own.width ?? image.width, height: own.height ?? image.height };
      const isInside = part.x + part.width <= image.width && part.y >= 0 && part.y + part.height <= image.height;
      if (!isInside || part.width * part.height === 0) {
        throw new BadFile(`it lies outside ${quote(source.image)}. Erase it from the map, or mend the tileset`);
      }
      const stamp = flipped(stampOf(image, part, source.transparentcolor, tint), gid);
      const info = { type: own?.type || own?.class || "", properties: readProperties(own?.properties ?? []) };
      return { name, stamp, info, tileset };
    });
  }

  /** Reads a tileset, from its own file if it has one. */
  private open(entry: TiledTilesetEntry): OpenTileset {
    const known = this.opened.get(entry);
    if (known) return known;
    const file = entry.source === undefined ? this.file : pathBeside(this.file, entry.source);
    const tileset =
      entry.source === undefined
        ? within("a tileset", () => checkShape(entry, TILESET))
        : within(`the tileset ${visible(file)}`, () => this.files.document(file, "tileset", TILESET));
    const opened = { tileset, file, tiles: new Map(tileset.tiles.map((tile) => [tile.id, tile])) };
    this.opened.set(entry, opened);
    return opened;
  }
}
