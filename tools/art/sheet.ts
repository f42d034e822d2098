import { ByteWriter } from "engine/bytes";
import { CLEAR, type Pixels } from "sim/soft/sheet-file";
import { UserError } from "tools/system/user-error";
import { type Piece, piecesOf, separatePiecesOf } from "./pieces";

/** Each piece is a blit, so a picture of more would take a good part of a frame by itself. */
const MAX_PIECES = 256;

/** A sheet counts its pieces in 16 bits. */
const MAX_SHEET_PIECES = 0xffff;

/** A piece smaller than a line of the flash cache is quicker to draw from beside its neighbours than to share. */
const SMALLEST_SHARED_PIXELS = 16;

/** A piece's pixels, with each row as a string of them, so that one piece can be looked for in another. */
type Rows = readonly string[];

/** Where a piece's pixels lie: at a corner within those of a host, which may be itself. */
interface Lodging {
  readonly host: Rows;
  readonly x: number;
  readonly y: number;
}

/** A picture for a sheet. Only a map's tile can be drawn faintly. */
export interface SheetPicture extends Pixels {
  readonly mayBeFaint?: boolean;
}

/** A picture's pieces, unless it has too many. `name` is what the error calls it. */
export function checkedPiecesOf(name: string, picture: SheetPicture): Piece[] {
  const pieces = picture.mayBeFaint ? separatePiecesOf(picture) : piecesOf(picture);
  if (pieces.length <= MAX_PIECES) return pieces;
  throw new UserError(
    `${name}: a ${picture.width}x${picture.height} picture needs ${pieces.length} blits, and the most is ${MAX_PIECES}. Give it a background, or split it.`,
  );
}

/** The pixels of one piece of a picture. */
function rowsOf(picture: Pixels, { x, y, width, height }: Piece): Rows {
  return Array.from({ length: height }, (_, row) => {
    const start = (y + row) * picture.width + x;
    return String.fromCharCode(...picture.colours.subarray(start, start + width));
  });
}

/** Where one piece appears inside another. */
function findInside(rows: Rows, host: Rows): Lodging | undefined {
  for (let y = 0; y + rows.length <= host.length; y++) {
    for (let x = host[y].indexOf(rows[0]); x >= 0; x = host[y].indexOf(rows[0], x + 1)) {
      if (rows.every((row, down) => host[y + down].startsWith(row, x))) return { host, x, y };
    }
  }
  return undefined;
}

/** Finds each piece inside a larger one if it can, as parts of an animation's frames often are. */
function lodge(pieces: readonly Rows[]): Map<Rows, Lodging> {
  const sizeOf = (rows: Rows): number => rows.length * rows[0].length;
  const hosts: Rows[] = [];
  const lodgings = new Map<Rows, Lodging>();
  for (const rows of pieces.toSorted((a, b) => sizeOf(b) - sizeOf(a))) {
    let lodging: Lodging | undefined;
    if (sizeOf(rows) >= SMALLEST_SHARED_PIXELS) {
      for (let index = 0; index < hosts.length && !lodging; index++) lodging = findInside(rows, hosts[index]);
      if (!lodging) hosts.push(rows);
    }
    lodgings.set(rows, lodging ?? { host: rows, x: 0, y: 0 });
  }
  return lodgings;
}

/** Writes some pictures as a sheet, whose format sim/soft/sheet-file.ts gives. `name` is what errors call it. */
export function writeSheet(name: string, pictures: readonly SheetPicture[]): Uint8Array {
  const cut = pictures.map((picture) =>
    checkedPiecesOf(name, picture).map((piece) => ({ ...piece, rows: rowsOf(picture, piece) })),
  );
  const pieces = cut.flat();
  if (pieces.length > MAX_SHEET_PIECES) {
    throw new UserError(
      `${name}: its pictures need ${pieces.length} blits in all, and the most is ${MAX_SHEET_PIECES}.`,
    );
  }
  const lodgings = lodge(pieces.map(({ rows }) => rows));
  const hosts = pieces.map(({ rows }) => rows).filter((rows) => lodgings.get(rows)?.host === rows);
  const firstPixels = new Map<Rows, number>();
  let pixelCount = 0;
  for (const host of hosts) {
    firstPixels.set(host, pixelCount);
    pixelCount += host.length * host[0].length;
  }

  const tables = new ByteWriter().int32(pictures.length).int32(pieces.length);
  let firstPiece = 0;
  pictures.forEach(({ width, height, colours }, index) => {
    tables
      .uint16(width)
      .byte(height)
      .byte(colours.includes(CLEAR) ? 0 : 1);
    tables.uint16(firstPiece).uint16(cut[index].length);
    firstPiece += cut[index].length;
  });
  for (const { x, y, width, height, rows } of pieces) {
    const lodging = lodgings.get(rows) as Lodging;
    const stride = lodging.host[0].length;
    tables.int32((firstPixels.get(lodging.host) as number) + lodging.y * stride + lodging.x);
    tables.uint16(stride).uint16(x).uint16(width).byte(y).byte(height);
  }
  return Buffer.concat([tables.finish(), Buffer.from(hosts.flat().join(""), "utf16le")]);
}
