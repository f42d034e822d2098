import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { toRgb565 } from "sim/soft/rgb565";
import { CLEAR, type Pixels } from "sim/soft/sheet-file";
import { UserError } from "tools/system/user-error";
import { readUserFile } from "tools/system/user-files";

const MAX_FILE_BYTES = 16 << 20;

/** As many as a square of 4096, in any shape. */
const MAX_PIXELS = 1 << 24;

/** Four channels of 16 bits, and at worst a byte that starts a row. */
const MAX_BYTES_PER_PIXEL = 9;

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");

/** A chunk is its length, its type, its data and a checksum. All but the data take four bytes. */
const CHUNK_FRAME_BYTES = 12;
const HEADER_BYTES = 13;
const INTERLACE_AT = 12;

/** A decoded PNG file. Each pixel is four bytes: red, green, blue and opacity. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** What must be known of a file before it is safe to decode. */
interface Outline {
  readonly header: Buffer;
  readonly compressed: readonly Buffer[];
  /** Where the PNG ends. Any bytes after that are not part of it. */
  readonly end: number;
}

/** Walks a file's chunks, as far as the one that ends it. */
function outline(bytes: Buffer): Outline {
  const headers: Buffer[] = [];
  const compressed: Buffer[] = [];
  for (let at = SIGNATURE.length; at + CHUNK_FRAME_BYTES <= bytes.length; ) {
    const type = bytes.toString("latin1", at + 4, at + 8);
    const data = bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at));
    at += CHUNK_FRAME_BYTES + data.length;
    if (type === "IHDR") headers.push(data);
    if (type === "IDAT") compressed.push(data);
    if (type !== "IEND") continue;
    if (headers.length !== 1 || headers[0].length !== HEADER_BYTES) throw new Error("its header is wrong");
    return { header: headers[0], compressed, end: at };
  }
  throw new Error("it is cut short");
}

/** Decodes a PNG file of the user's. Its size is checked first, since a small file can hold a vast picture. */
export function readPng(path: string): Bitmap {
  const bytes = Buffer.from(readUserFile(path, MAX_FILE_BYTES));
  if (!bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE)) {
    throw new UserError(`${path} is not a PNG file. Export it again as PNG.`);
  }
  try {
    const { header, compressed, end } = outline(bytes);
    const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
    if (width * height === 0) throw new Error("it has no pixels");
    if (width * height > MAX_PIXELS) {
      throw new UserError(`${path} is too big: ${width}x${height}, and the most is as many pixels as 4096x4096.`);
    }
    // The decoder sets no limit on what an interlaced file may inflate to.
    if (header[INTERLACE_AT] !== 0) {
      inflateSync(Buffer.concat(compressed), { maxOutputLength: width * height * MAX_BYTES_PER_PIXEL });
    }
    return PNG.sync.read(bytes.subarray(0, end));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${path} is damaged (${error instanceof Error ? error.message : error}). Export it again.`);
  }
}

/** A pixel's colour as the panel shows it. One that is less than half opaque is `CLEAR`. */
export function colourAt({ width, data }: Bitmap, x: number, y: number): number {
  const at = 4 * (y * width + x);
  return data[at + 3] < 128 ? CLEAR : toRgb565(data[at], data[at + 1], data[at + 2]);
}

/** A picture of some size, whose colours a function gives. */
export function pixelsFrom(width: number, height: number, colourOf: (x: number, y: number) => number): Pixels {
  const colours = new Int32Array(width * height).map((_, at) => colourOf(at % width, Math.floor(at / width)));
  return { width, height, colours };
}
