import type { Picture } from "engine/picture";
import type { Pixels } from "sim/soft/sheet-file";
import { writeSheet } from "./sheet";

/** Gathers the pictures of one sheet. Equal pictures are kept once. */
export class SheetBuilder {
  private readonly pictures: Pixels[] = [];
  private readonly indexes = new Map<string, number>();

  /** Starts the sheet of a name. */
  constructor(readonly name: string) {}

  /** Adds some pixels, and returns what a game draws them by. */
  add(pixels: Pixels): Picture {
    const { width, height, colours } = pixels;
    const key = `${width}:${colours.join()}`;
    const index = this.indexes.get(key) ?? this.pictures.push(pixels) - 1;
    this.indexes.set(key, index);
    return { sheet: this.name, index, width, height };
  }

  /** The sheet's file. */
  finish(): Uint8Array {
    return writeSheet(this.name, this.pictures);
  }
}
