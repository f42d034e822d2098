// Reads what a game passes to the surface. Whatever is wrong throws the error that src/device/renderer/arguments.c does.
import type { Picture } from "engine/picture";
import { FONT_NAMES, type FontName } from "engine/surface";
import type { Pixels } from "./sheet-file";
import type { SoftAssets } from "./soft-assets";

const MOST_PIXELS = 2 ** 28;

/** Throws for an argument of a method. */
export function refuse(method: string, name: string, wanted: string): never {
  throw new TypeError(`${method}: ${name} must be ${wanted}`);
}

/** Whether a value can have properties. */
export function isObject(value: unknown): boolean {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

/** A place or a size, without its fraction. A vast one is cut down, as it must be in C. */
export function readPixels(method: string, value: number, name: string): number {
  if (!Number.isFinite(value)) refuse(method, name, "a number");
  return Math.max(-MOST_PIXELS, Math.min(value, MOST_PIXELS)) | 0;
}

/** A string. */
export function readString(method: string, value: unknown, name: string): string {
  return typeof value === "string" ? value : refuse(method, name, "a string");
}

/** The name of a font, or of the default one. */
export function readFont(method: string, font: FontName = "text"): FontName {
  return FONT_NAMES.includes(font) ? font : refuse(method, "font", '"title", "text" or "tiny"');
}

/** The pixels of a picture. */
export function readPicture(method: string, picture: Picture, name: string, assets: SoftAssets): Pixels {
  const isNamed = isObject(picture) && typeof picture.sheet === "string" && Number.isInteger(picture.index);
  return (isNamed && assets.sheet(picture.sheet)?.[picture.index]) || refuse(method, name, "a picture");
}
