import { MAX_MAP_CELLS, MAX_MAP_TILES } from "engine/map-data";

/** The most that a map may have of each thing. docs/adding-a-game.md lists them for makers. */
export const LIMITS = {
  /** Of the map's file with its tilesets and templates. */
  textBytes: 4 << 20,
  /** Of the images that its tiles come from, once they are decoded. */
  imagePixels: 4096 * 4096,
  cellsPerSide: 4096,
  cellsPerLayer: MAX_MAP_CELLS,
  cells: 1 << 20,
  layers: 64,
  /** Of groups within groups, or classes within classes. */
  nesting: 16,
  objects: 1000,
  /** Of one polygon or line. */
  points: 256,
  /** Of one thing's properties, with their names. */
  propertyCharacters: 8000,
  tileSide: 128,
  tiles: MAX_MAP_TILES,
  /** Of the tiles and the objects' pictures that are kept. At two bytes each, they fill a quarter of a board's flash. */
  keptPixels: 1 << 19,
  /** Of all that is cut from images, before equal pictures are merged. It bounds the time that an import takes. */
  cutPixels: 1 << 23,
} as const;
