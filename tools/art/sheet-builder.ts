import type { Picture } from "engine/picture";
import type { Pixels } from "sim/soft/sheet-file";
import { type SheetPicture, writeSheet } from "./sheet";

/** Gathers the pictures of one sheet. Equal pictures are kept once. */
export class SheetBuilder {
  private readonly pictures: SheetPicture[] = [];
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

  /** Adds pictures that must follow one another, as a map's tiles do, and returns the first. There must be one. */
  addRun(run: readonly SheetPicture[]): Picture {
    const index = this.pictures.push(...run) - run.length;
    return { sheet: this.name, index, width: run[0].width, height: run[0].height };
  }

  /** The sheet's file. */
  finish(): Uint8Array {
    return writeSheet(this.name, this.pictures);
  }
}
