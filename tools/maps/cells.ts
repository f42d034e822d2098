import { gunzipSync, inflateSync } from "node:zlib";
import { BadFile } from "sim/soft/json-file";
import { quote } from "sim/soft/quote";
import type { TiledLayer } from "./tiled-format";

const CELL_BYTES = 4;
const SAVE_AS_CSV = 'In the map\'s properties, set "Tile Layer Format" to CSV';

/** Undoes a layer's compression. It stops at the size that is expected, since a small file can hold a vast one. */
function inflate(bytes: Buffer, compression: string, maxOutputLength: number): Buffer {
  if (compression === "") return bytes;
  if (compression !== "zlib" && compression !== "gzip") {
    throw new BadFile(`its cells are compressed with ${quote(compression)}, which cannot be read. ${SAVE_AS_CSV}`);
  }
  try {
    return (compression === "zlib" ? inflateSync : gunzipSync)(bytes, { maxOutputLength });
  } catch (error) {
    throw new BadFile(error instanceof RangeError ? "it has more cells than the map" : "its cells are damaged");
  }
}

/** The cells that some base64 holds. */
function decodeBase64(text: string, compression: string, count: number): number[] {
  if (/[^\sA-Za-z\d+/=]/.test(text)) throw new BadFile("its cells are not base64");
  const bytes = inflate(Buffer.from(text, "base64"), compression, count * CELL_BYTES);
  if (bytes.length % CELL_BYTES !== 0) throw new BadFile("its cells are damaged");
  return Array.from({ length: bytes.length / CELL_BYTES }, (_, at) => bytes.readUInt32LE(at * CELL_BYTES));
}

/** A layer's cells as they were written, whether as numbers or as texts. */
function writtenCells({ data, encoding, compression }: TiledLayer, count: number): readonly unknown[] {
  if (Array.isArray(data)) return data;
  if (typeof data !== "string") throw new BadFile("it has no cells");
  if (encoding === "base64") return decodeBase64(data, compression, count);
  if (encoding === "csv") return data.split(",");
  throw new BadFile(`its cells are encoded as ${quote(encoding)}, which cannot be read. ${SAVE_AS_CSV}`);
}

/** Reads the cells of a tile layer. Each is what Tiled calls a global tile ID, with its flips in its top bits. */
export function readCells(layer: TiledLayer, count: number): Uint32Array {
  const cells = writtenCells(layer, count);
  if (cells.length !== count) throw new BadFile(`it has ${cells.length} cells, and the map has ${count}`);
  return Uint32Array.from(cells, (cell, at) => {
    const gid = typeof cell === "string" && /^\s*\d+\s*$/.test(cell) ? Number(cell) : cell;
    if (typeof gid === "number" && gid === gid >>> 0) return gid;
    const found = typeof cell === "object" ? "" : ` (found ${quote(String(cell).trim())})`;
    throw new BadFile(`its cell ${at} is not the number of a tile${found}`);
  });
}
