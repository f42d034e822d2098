import { basename } from "node:path";
import type { Rectangle } from "engine/display";
import { CLEAR } from "sim/soft/sheet-file";
import { UserError } from "tools/system/user-error";
import { type Bitmap, colourAt } from "./png-file";

export const MAX_FRAMES = 256;

/** A grid is never guessed to have frames smaller than this, which are more likely to be parts of one. */
const SMALLEST_GUESSED_SIDE = 8;

/** Where one frame is in a PNG file. */
export interface FramePlace {
  /** The whole frame, in the file's coordinates. */
  readonly whole: Rectangle;
  /** The part of it that the file holds, which is less if an editor trimmed its clear margins. */
  readonly kept: Rectangle;
}

/** How a PNG file is cut into frames. */
export interface FrameLayout {
  readonly places: readonly FramePlace[];
  /** The indexes of each named animation's frames, in the order in which they play. */
  readonly tags?: ReadonlyMap<string, readonly number[]>;
  /** Says what was guessed, if anything. */
  readonly note?: string;
}

/** Refuses a file of too many frames, or of none. */
export function checkFrameCount(path: string, count: number): void {
  if (count < 1 || count > MAX_FRAMES) {
    throw new UserError(`${path} has ${count} frames, and a file may have from 1 to ${MAX_FRAMES}.`);
  }
}

/** The cells of one size that fill a picture, in reading order. */
function cellsOf(bitmap: Bitmap, width: number, height: number): Rectangle[] {
  const columns = bitmap.width / width;
  return Array.from({ length: columns * (bitmap.height / height) }, (_, index) => ({
    x: (index % columns) * width,
    y: Math.floor(index / columns) * height,
    width,
    height,
  }));
}

/** The layout in which each cell is a whole frame. */
function layoutOf(cells: readonly Rectangle[], note?: string): FrameLayout {
  return { places: cells.map((cell) => ({ whole: cell, kept: cell })), note };
}

/** Whether a cell has nothing drawn in it. */
function isEmpty(bitmap: Bitmap, { x, y, width, height }: Rectangle): boolean {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (colourAt(bitmap, column, row) !== CLEAR) return false;
  }
  return true;
}

/** A grid's cells, without the empty ones that fill out its last row. */
function usedCells(bitmap: Bitmap, width: number, height: number): Rectangle[] {
  const cells = cellsOf(bitmap, width, height);
  while (cells[cells.length - 1].x > 0 && isEmpty(bitmap, cells[cells.length - 1])) cells.pop();
  return cells;
}

/** The sizes that divide a length evenly with no cut through a shape, from the smallest up. */
function cleanSides(length: number, breadth: number, isSolid: (along: number, across: number) => boolean): number[] {
  const isCleanCut = (along: number): boolean => {
    for (let across = 0; across < breadth; across++) {
      if (isSolid(along - 1, across) && isSolid(along, across)) return false;
    }
    return true;
  };
  const sides: number[] = [];
  for (let count = MAX_FRAMES; count > 1; count--) {
    const side = length / count;
    if (!Number.isInteger(side) || side < SMALLEST_GUESSED_SIDE) continue;
    if (Array.from({ length: count - 1 }, (_, cut) => side * (cut + 1)).every(isCleanCut)) sides.push(side);
  }
  return [...sides, length];
}

/** Finds a grid by the gaps between its frames: the finest with something in every cell, and a square one if it can. */
function guessGrid(path: string, bitmap: Bitmap): FrameLayout {
  const isSolid = (x: number, y: number): boolean => colourAt(bitmap, x, y) !== CLEAR;
  const heights = cleanSides(bitmap.height, bitmap.width, (y, x) => isSolid(x, y));
  const countOf = ([width, height]: number[]): number => (bitmap.width / width) * (bitmap.height / height);
  const sizes = cleanSides(bitmap.width, bitmap.height, isSolid)
    .flatMap((width) => heights.map((height) => [width, height]))
    .filter((size) => countOf(size) > 1 && countOf(size) <= MAX_FRAMES)
    .sort((a, b) => Number(b[0] === b[1]) - Number(a[0] === a[1]) || countOf(b) - countOf(a));
  const rename = (size: string): string => basename(path).replace(/(?=\.png$)/i, size);
  for (const [width, height] of sizes) {
    const cells = usedCells(bitmap, width, height);
    if (cells.length === 1 || cells.some((cell) => isEmpty(bitmap, cell))) continue;
    const size = `${width}x${height}`;
    const advice = `To be sure of that, put a frame's size in its name, as in ${rename(size)}.`;
    return layoutOf(cells, `${path} looks like ${cells.length} frames of ${size}. ${advice}`);
  }
  const advice = `If it has frames, put their size in its name, as in ${rename("16x16")}.`;
  return layoutOf(cellsOf(bitmap, bitmap.width, bitmap.height), `${path} looks like one picture. ${advice}`);
}

/** Cuts a file as the last word of its name says: `strip4`, `grid16x24` or `grid`. Any other file is one picture. */
export function layoutByName(path: string, bitmap: Bitmap): FrameLayout {
  const { width, height } = bitmap;
  // A capital starts a word too, as in walkStrip4.png.
  const name = basename(path).replace(/(?<=[a-z])(?=Strip|Grid)/g, "-");
  const strip = name.match(/(?<!\p{L})strip(\d+)\.png$/iu);
  const grid = name.match(/(?<!\p{L})grid(?:[-_]?(\d+)x(\d+))?\.png$/iu);
  if (strip) {
    const count = Number(strip[1]);
    checkFrameCount(path, count);
    if (width % count !== 0)
      throw new UserError(`${path} is ${width} pixels wide, which is not ${count} equal frames.`);
    return layoutOf(cellsOf(bitmap, width / count, height));
  }
  if (!grid) return layoutOf(cellsOf(bitmap, width, height));
  if (grid[1] === undefined) return guessGrid(path, bitmap);
  const [frameWidth, frameHeight] = [Number(grid[1]), Number(grid[2])];
  if (width % frameWidth !== 0 || height % frameHeight !== 0) {
    throw new UserError(`${path} is ${width}x${height}, which frames of ${grid[1]}x${grid[2]} pixels do not fill.`);
  }
  checkFrameCount(`${path}, cut every ${grid[1]}x${grid[2]} pixels,`, (width / frameWidth) * (height / frameHeight));
  return layoutOf(usedCells(bitmap, frameWidth, frameHeight));
}
