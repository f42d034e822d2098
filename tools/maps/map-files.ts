import { dirname, relative, resolve } from "node:path";
import { BadFile, checkShape, parseJsonFile } from "sim/soft/json-file";
import { visible } from "sim/soft/quote";
import { decodeText } from "sim/soft/user-text";
import { type Bitmap, readPng } from "tools/added/png-file";
import { UserError } from "tools/system/user-error";
import { readUserFile } from "tools/system/user-files";
import type { GenericSchema } from "valibot";
import { LIMITS } from "./limits";
import { checkLimit } from "./refusals";
import { parseTiledXml } from "./tiled-xml";

/** The path of a file that another one names. An old Tiled on Windows wrote backslashes. */
export function pathBeside(file: string, name: string): string {
  return relative("", resolve(dirname(file), name.replaceAll("\\", "/")));
}

/** Reads the files of one map, each once, and keeps their sum within the limits. */
export class MapFiles {
  private readonly documents = new Map<string, unknown>();
  private readonly images = new Map<string, Bitmap>();
  private textBytes = 0;
  private imagePixels = 0;

  /** Each file is added to `paths` before it is opened. */
  constructor(private readonly paths: string[]) {}

  /** Reads a map, a tileset or a template, in either format. */
  document<T>(path: string, kind: "map" | "tileset" | "template", shape: GenericSchema<unknown, T>): T {
    const key = `${kind} ${path}`;
    if (this.documents.has(key)) return this.documents.get(key) as T;
    const bytes = this.open(path, () => readUserFile(path, LIMITS.textBytes));
    this.textBytes += bytes.length;
    checkLimit(this.textBytes, LIMITS.textBytes, "bytes with the map's other files", "Split the map");
    const document = /\.(t[ms]?j|json)$/i.test(path)
      ? parseJsonFile(bytes, shape, LIMITS.textBytes)
      : checkShape(parseTiledXml(decodeText(bytes).trimStart(), kind), shape);
    this.documents.set(key, document);
    return document;
  }

  /** Reads a PNG file. */
  image(path: string): Bitmap {
    const known = this.images.get(path);
    if (known) return known;
    const image = this.open(path, () => readPng(path));
    this.imagePixels += image.width * image.height;
    checkLimit(this.imagePixels, LIMITS.imagePixels, "pixels with the map's other images", "Crop them");
    this.images.set(path, image);
    return image;
  }

  /** Reads a file in some way. Its name came from another file, so the system may refuse it for any reason. */
  private open<T>(path: string, read: () => T): T {
    this.paths.push(path);
    try {
      return read();
    } catch (error) {
      if (!(error instanceof UserError || (error instanceof Error && "code" in error))) throw error;
      throw new BadFile(visible(error.message).replace(/\.$/, ""));
    }
  }
}
