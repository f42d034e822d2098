/**
 * A sheet is a file of pictures, which the firmware draws from where it lies in flash. Each picture is cut into pieces,
 * which are rectangles with no clear pixel. So clear pixels take no room, and drawing never blends. All numbers are
 * little-endian, and these are their sizes in bytes:
 *
 *   The header   the count of pictures (4), and of pieces (4)
 *   A picture    width (2), height (1), 1 if it has no clear pixel (1), first piece (2), count of pieces (2)
 *   A piece      first pixel (4), pixels from one row to the next (2), x (2), width (2), y (1), height (1)
 *   A pixel      RGB565 (2)
 */
export const HEADER_BYTES = 8;
export const PICTURE_BYTES = 8;
export const PIECE_BYTES = 12;

/** What stands for a clear pixel. No colour is negative. */
export const CLEAR = -1;

/** A picture's pixels, row by row. Each is an RGB565 colour, or `CLEAR`. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly colours: Int32Array;
}

/** Reads all the pictures of a sheet. */
export function readSheet(file: Uint8Array): Pixels[] {
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  const uint16 = (at: number): number => view.getUint16(at, true);
  const pictureCount = view.getUint32(0, true);
  const piecesAt = HEADER_BYTES + pictureCount * PICTURE_BYTES;
  const pixelsAt = piecesAt + view.getUint32(4, true) * PIECE_BYTES;
  return Array.from({ length: pictureCount }, (_, index) => {
    const entry = HEADER_BYTES + index * PICTURE_BYTES;
    const [width, height, firstPiece, pieceCount] = [
      uint16(entry),
      file[entry + 2],
      uint16(entry + 4),
      uint16(entry + 6),
    ];
    const colours = new Int32Array(width * height).fill(CLEAR);
    for (let piece = firstPiece; piece < firstPiece + pieceCount; piece++) {
      const at = piecesAt + piece * PIECE_BYTES;
      const [firstPixel, stride, x, pieceWidth] = [
        view.getUint32(at, true),
        uint16(at + 4),
        uint16(at + 6),
        uint16(at + 8),
      ];
      const [y, pieceHeight] = [file[at + 10], file[at + 11]];
      for (let row = 0; row < pieceHeight; row++) {
        for (let column = 0; column < pieceWidth; column++) {
          colours[(y + row) * width + x + column] = uint16(pixelsAt + 2 * (firstPixel + row * stride + column));
        }
      }
    }
    return { width, height, colours };
  });
}
