import { CLEAR, type Pixels } from "sim/soft/sheet-file";

/** A rectangle of a picture with no clear pixel in it. */
export interface Piece {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Starting a blit takes Poco about as long as copying this many rows. */
const ROWS_PER_BLIT = 14;

/** Whether a pixel of a picture's columns is in the picture, and not clear. */
function isSolid({ width, height, colours }: Pixels, x: number, y: number): boolean {
  return y < height && colours[y * width + x] !== CLEAR;
}

/** Of the solid rectangles that hang from a pixel, the one that covers the most new pixels for its cost. */
function bestPieceAt(picture: Pixels, isWanted: Uint8Array, x: number, y: number, rowsPerBlit: number): Piece {
  let best: Piece = { x, y, width: 1, height: 1 };
  let bestWorth = 0;
  let [leftmost, rightmost] = [0, picture.width - 1];
  for (let row = y; isSolid(picture, x, row); row++) {
    let [left, right] = [x, x];
    while (left > leftmost && isSolid(picture, left - 1, row)) left--;
    while (right < rightmost && isSolid(picture, right + 1, row)) right++;
    [leftmost, rightmost] = [left, right];
    let gain = 0;
    for (let line = y; line <= row; line++) {
      for (let column = left; column <= right; column++) gain += isWanted[line * picture.width + column];
    }
    const worth = gain / (rowsPerBlit + row - y + 1);
    if (worth < bestWorth) continue;
    best = { x: left, y, width: right - left + 1, height: row - y + 1 };
    bestWorth = worth;
  }
  return best;
}

/** Covers a picture greedily, as if a blit cost the same as so many rows. */
function cover(picture: Pixels, rowsPerBlit: number): Piece[] {
  const isWanted = Uint8Array.from(picture.colours, (colour) => (colour === CLEAR ? 0 : 1));
  const pieces: Piece[] = [];
  for (let at = isWanted.indexOf(1); at >= 0; at = isWanted.indexOf(1, at)) {
    const piece = bestPieceAt(picture, isWanted, at % picture.width, Math.floor(at / picture.width), rowsPerBlit);
    for (let row = piece.y; row < piece.y + piece.height; row++) {
      isWanted.fill(0, row * picture.width + piece.x, row * picture.width + piece.x + piece.width);
    }
    pieces.push(piece);
  }
  return pieces;
}

/** Covers a picture with its rows' runs. A run joins an equal one above it, if what lies between is solid and under `gapRows` high. */
function coverInBands(picture: Pixels, gapRows: number): Piece[] {
  const pieces: { -readonly [key in keyof Piece]: number }[] = [];
  const rows = Array.from({ length: picture.height }, (_, y) =>
    Array.from({ length: picture.width }, (_, x) => (isSolid(picture, x, y) ? "#" : ".")).join(""),
  );
  for (const [y, row] of rows.entries()) {
    for (const { index: x, 0: run } of row.matchAll(/#+/g)) {
      const above = pieces.findLast((piece) => piece.x === x && piece.width === run.length);
      const gap = above === undefined ? gapRows : y - above.y - above.height;
      const isBridged = gap < gapRows && rows.slice(y - gap, y).every((between) => between.startsWith(run, x));
      if (above && isBridged) above.height += gap + 1;
      else pieces.push({ x, y, width: run.length, height: 1 });
    }
  }
  return pieces;
}

/** Cuts off the top and bottom rows of each piece that other pieces cover too, and drops what is left empty. */
function trim(pieces: readonly Piece[], picture: Pixels): Piece[] {
  const layers = new Uint8Array(picture.colours.length);
  const rowOf = ({ x, width }: Piece, row: number): Uint8Array =>
    layers.subarray(row * picture.width + x, row * picture.width + x + width);
  const add = (row: Uint8Array, amount: number): void => row.set(row.map((count) => count + amount));
  for (const piece of pieces) for (let row = 0; row < piece.height; row++) add(rowOf(piece, piece.y + row), 1);
  const trimmed = pieces.map((piece) => {
    let [top, bottom] = [piece.y, piece.y + piece.height];
    while (top < bottom && !rowOf(piece, top).includes(1)) add(rowOf(piece, top++), -1);
    while (top < bottom && !rowOf(piece, bottom - 1).includes(1)) add(rowOf(piece, --bottom), -1);
    return { ...piece, y: top, height: bottom - top };
  });
  return trimmed.filter((piece) => piece.height > 0);
}

/** Covers a picture with rectangles that never overlap, as it must be if it is drawn faintly. */
export function separatePiecesOf(picture: Pixels): Piece[] {
  return coverInBands(picture, 1);
}

/** Covers everything in a picture that is not clear with solid rectangles: the cheapest of several tries. */
export function piecesOf(picture: Pixels): Piece[] {
  const { width, height, colours } = picture;
  if (!colours.includes(CLEAR)) return [{ x: 0, y: 0, width, height }];
  const costOf = (pieces: Piece[]): number => pieces.reduce((sum, piece) => sum + ROWS_PER_BLIT + piece.height, 0);
  const tries = [0, 1, 3, ROWS_PER_BLIT, 40].map((rowsPerBlit) => trim(cover(picture, rowsPerBlit), picture));
  return tries.reduce(
    (best, next) => (costOf(next) < costOf(best) ? next : best),
    trim(coverInBands(picture, ROWS_PER_BLIT), picture),
  );
}
