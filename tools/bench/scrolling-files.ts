import { join } from "node:path";
import { Random } from "engine/random";
import { PNG } from "pngjs";
import { PROJECT_ROOT } from "sim/headless/project";
import { type FileSet, readFolder } from "tools/system/folders";

const TILE_SIDE = 16;
const COLUMNS = 256;
const ROWS = 14;

/** The tileset has a row of tiles for each of these, and no two tiles are alike. */
const KINDS = { grass: [70, 160, 60], earth: [130, 90, 50], platform: [190, 170, 120], wall: [60, 70, 110] } as const;
const TILES_PER_KIND = 8;
type Kind = keyof typeof KINDS;

/** Each stretch of the world is as wide as the screen, and has a third of its cells filled. */
const STRETCH_COLUMNS = 20;
const STRETCH_CELLS = Math.ceil((STRETCH_COLUMNS * ROWS) / 3);
const PLATFORM_ROWS = [3, 5, 7];

/** A PNG file, whose pixels a function gives as red, green, blue and alpha. */
function pngOf(width: number, height: number, pixelAt: (x: number, y: number) => readonly number[]): Uint8Array {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) image.data.set(pixelAt(at % width, Math.floor(at / width)), 4 * at);
  return PNG.sync.write(image);
}

/** One stretch, as its columns. The ground steps up and down, and platforms at three heights make up the third. */
function stretchOf(random: Random): (Kind | undefined)[][] {
  let depth = 0;
  const columns = Array.from({ length: STRETCH_COLUMNS }, (_, column) => {
    if (column % 4 === 0) depth = 2 + ((depth + random.below(3) + 3) % 4);
    const surface = ROWS - depth;
    return Array.from({ length: ROWS }, (_, row): Kind | undefined =>
      row < surface ? undefined : row === surface ? "grass" : "earth",
    );
  });
  for (let wanted = STRETCH_CELLS - columns.flat().filter(Boolean).length; wanted > 0; ) {
    const [row, first] = [random.pick(PLATFORM_ROWS), random.below(STRETCH_COLUMNS)];
    for (const column of columns.slice(first, first + Math.min(wanted, random.between(3, 5)))) {
      if (!column[row]) wanted--;
      column[row] = "platform";
    }
  }
  return columns;
}

/** The world as a map of Tiled's. Its sky is empty, or else filled with tiles of a kind. */
function mapOf(sky?: Kind): Uint8Array {
  const shapes = new Random(1);
  const looks = new Random(2);
  const world = Array.from({ length: Math.ceil(COLUMNS / STRETCH_COLUMNS) }, () => stretchOf(shapes)).flat();
  const kinds = Object.keys(KINDS);
  const data = Array.from({ length: COLUMNS * ROWS }, (_, at) => {
    const kind = world[at % COLUMNS][Math.floor(at / COLUMNS)] ?? sky;
    return kind ? 1 + kinds.indexOf(kind) * TILES_PER_KIND + looks.below(TILES_PER_KIND) : 0;
  });
  const properties = [{ name: "solid", type: "bool", value: true }];
  const tiles = Array.from({ length: kinds.indexOf("wall") * TILES_PER_KIND }, (_, id) => ({ id, properties }));
  const cell = { tilewidth: TILE_SIDE, tileheight: TILE_SIDE };
  const tilesets = [{ firstgid: 1, image: "tiles.png", tiles, ...cell }];
  const layers = [{ type: "tilelayer", name: "world", data }];
  return Buffer.from(
    JSON.stringify({ orientation: "orthogonal", width: COLUMNS, height: ROWS, ...cell, tilesets, layers }),
  );
}

/** The folder of the game that the benchmark scrolls. */
export function scrollingFiles(): FileSet {
  const random = new Random(3);
  const speckled = (rgb: readonly number[]): number[] => [...rgb.map((level) => level + random.below(40)), 255];
  const tileAt = (_: number, y: number): number[] => speckled(Object.values(KINDS)[Math.floor(y / TILE_SIDE)]);
  // A runner is an oval, whose edge takes several blits, as a figure's does.
  const runnerAt = (x: number, y: number): number[] =>
    Math.hypot(((x % 16) - 7.5) / 8, (y - 11.5) / 12) < 1 ? speckled([210, 80, 60]) : [0, 0, 0, 0];
  return new Map([
    ...readFolder(join(PROJECT_ROOT, "assets/bench/scrolling")),
    ["platforms.tmj", mapOf()],
    ["filled.tmj", mapOf("wall")],
    ["tiles.png", pngOf(TILES_PER_KIND * TILE_SIDE, Object.keys(KINDS).length * TILE_SIDE, tileAt)],
    ["runner-strip4.png", pngOf(4 * 16, 24, runnerAt)],
    ["icon.png", pngOf(28, 28, () => speckled(KINDS.grass))],
    ["cover.png", pngOf(120, 80, () => speckled(KINDS.earth))],
  ]);
}
