import { frozen } from "rifle-range/engine";

/** One kind of piece, turned one way. Places count cells from the top left corner of the square that it turns in. */
export interface Shape {
  /** Its rows from `top` down, with bit n set for a crate in column n. */
  readonly masks: readonly number[];
  /** The smallest rectangle round it. */
  readonly top: number;
  readonly left: number;
  readonly width: number;
  readonly height: number;
  /** Its four crates. */
  readonly cells: readonly Cell[];
  /** The nudges to try, in order, when it is turned clockwise from here. */
  readonly kicks: readonly Cell[];
}

/** A place or a nudge, in cells to the right and down. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** The seven kinds, by the letters that they look like. A kind is its index here, and in `SHAPES`. */
export const KIND_NAMES = "IOTSZJL";
export const KINDS = KIND_NAMES.length;
export const QUARTER_TURNS = 4;

/** The kicks that players of the original expect, from each of the four turns, as `x,y`. */
const KICKS = frozen([
  "0,0 -1,0 -1,-1 0,2 -1,2",
  "0,0 1,0 1,1 0,-2 1,-2",
  "0,0 1,0 1,-1 0,2 1,2",
  "0,0 -1,0 -1,1 0,-2 -1,-2",
]);
const LONG_KICKS = frozen([
  "0,0 -2,0 1,0 -2,1 1,-2",
  "0,0 -1,0 2,0 -1,-2 2,1",
  "0,0 2,0 -1,0 2,-1 -1,2",
  "0,0 1,0 -2,0 1,2 -2,-1",
]);

/** Reads a list such as `"0,0 -1,2"`. */
function readCells(text: string): Cell[] {
  return text.split(" ").map((pair) => {
    const [x, y] = pair.split(",");
    return { x: Number(x) | 0, y: Number(y) | 0 };
  });
}

/** Measures four crates. */
function shapeOf(cells: readonly Cell[], kicks: string): Shape {
  const left = Math.min(...cells.map((cell) => cell.x)) | 0;
  const top = Math.min(...cells.map((cell) => cell.y)) | 0;
  const width = (Math.max(...cells.map((cell) => cell.x)) - left + 1) | 0;
  const masks: number[] = [];
  for (const { x, y } of cells) masks[y - top] |= 1 << x;
  return { masks, top, left, width, height: masks.length, cells, kicks: readCells(kicks) };
}

/** The four turns of a piece, clockwise from the way it enters, in a square of some size. */
function turnsOf(size: number, crates: string, kicks: readonly string[]): Shape[] {
  let cells = readCells(crates);
  return kicks.map((nudges) => {
    const shape = shapeOf(cells, nudges);
    cells = cells.map(({ x, y }) => ({ x: size - 1 - y, y: x }));
    return shape;
  });
}

/** Every shape, by kind and then by quarter turns. Each enters with its lowest crates in row 1. */
export const SHAPES: readonly (readonly Shape[])[] = frozen([
  turnsOf(4, "0,1 1,1 2,1 3,1", LONG_KICKS),
  // The square looks the same every way, so it stays where it is.
  new Array<Shape>(QUARTER_TURNS).fill(shapeOf(readCells("1,0 2,0 1,1 2,1"), "0,0")),
  turnsOf(3, "1,0 0,1 1,1 2,1", KICKS),
  turnsOf(3, "1,0 2,0 0,1 1,1", KICKS),
  turnsOf(3, "0,0 1,0 1,1 2,1", KICKS),
  turnsOf(3, "0,0 0,1 1,1 2,1", KICKS),
  turnsOf(3, "2,0 0,1 1,1 2,1", KICKS),
]);
