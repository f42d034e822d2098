import { BITMAP_BYTES } from "./display";

/** The most of the display list that the asset build lets one picture take. */
export const MAX_PICTURE_BYTES = 4096;

/** One picture of a sheet. */
export interface Picture {
  /** The characters of the sheet that draw it: solid rectangles that cover all but its clear pixels. */
  readonly pieces: string;
  /** What drawing it takes of the display list. */
  readonly bytes: number;
  readonly width: number;
  readonly height: number;
  readonly sheet: string;
  /** Where it lies on the sheet's bitmap, if it has no clear pixels and so is one piece. */
  readonly x: number;
  readonly y: number;
}

/** Names a rectangle of a sheet, and its run of pieces. The asset build writes the calls, in each folder's `art.ts`. */
export function picture(
  sheet: string,
  x: number,
  y: number,
  width: number,
  height: number,
  firstPiece: number,
  pieceCount: number,
): Picture {
  const pieces = String.fromCharCode(...Array.from({ length: pieceCount }, (_, index) => firstPiece + index));
  const drawn = { pieces, bytes: pieceCount * BITMAP_BYTES, width, height, sheet };
  // Each field takes 16 bytes of flash, so a picture that can have no use for a place goes without.
  return Object.freeze(pieceCount === 1 ? { ...drawn, x, y } : (drawn as Picture));
}
