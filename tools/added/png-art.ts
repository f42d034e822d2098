import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Picture } from "engine/picture";
import { CLEAR, type Pixels } from "sim/soft/sheet-file";
import { checkedPiecesOf } from "tools/art/sheet";
import type { SheetBuilder } from "tools/art/sheet-builder";
import { UserError } from "tools/system/user-error";
import { asepriteLayout } from "./aseprite";
import { type FramePlace, layoutByName } from "./frame-layout";
import { type Bitmap, colourAt, pixelsFrom, readPng } from "./png-file";

/** At two bytes a pixel, more than this would take all of a board's flash. */
const MAX_PIXELS_IN_FRAMES = 2_000_000;

/** A PNG file, cut into its frames. */
export interface PngArt {
  readonly frames: readonly Pixels[];
  /** The indexes of each named animation's frames, in the order in which they play. */
  readonly tags: ReadonlyMap<string, readonly number[]>;
  /** Says what was guessed about its frames, if anything. */
  readonly note: string | undefined;
}

/** Refuses frames that a board could not hold, before any time is spent on them. */
function checkSizes(path: string, places: readonly FramePlace[]): void {
  let pixels = 0;
  for (const { width, height } of places.map(({ whole }) => whole)) {
    if (width * height === 0) throw new UserError(`${path} has a frame of ${width}x${height}, which is no pixels.`);
    if (width > SCREEN_WIDTH || height > SCREEN_HEIGHT) {
      const hint = "If it holds several frames, say so in its name, as in walk-strip4.png or walk-grid16x16.png.";
      const most = `${SCREEN_WIDTH}x${SCREEN_HEIGHT}`;
      throw new UserError(`${path} is too big: ${width}x${height}, and the most is ${most}. ${hint}`);
    }
    pixels += width * height;
  }
  if (pixels > MAX_PIXELS_IN_FRAMES) {
    throw new UserError(
      `${path} is too big: its frames have ${pixels} pixels, and the most is ${MAX_PIXELS_IN_FRAMES}.`,
    );
  }
}

/** Copies one frame out of a file. */
function cut(bitmap: Bitmap, { whole, kept }: FramePlace): Pixels {
  return pixelsFrom(whole.width, whole.height, (column, row) => {
    const [x, y] = [whole.x + column, whole.y + row];
    const isKept = x >= kept.x && x < kept.x + kept.width && y >= kept.y && y < kept.y + kept.height;
    return isKept ? colourAt(bitmap, x, y) : CLEAR;
  });
}

/** Reads a picture, or a sheet of frames that its name or Aseprite's JSON describes. */
export function readPngArt(path: string): PngArt {
  const bitmap = readPng(path);
  const { places, tags = new Map(), note } = asepriteLayout(path, bitmap) ?? layoutByName(path, bitmap);
  checkSizes(path, places);
  const frames = places.map((place) => cut(bitmap, place));
  for (const frame of frames) checkedPiecesOf(path, frame);
  return { frames, tags, note };
}

/** Adds a file's frames to a sheet, and writes the module that a game gets by importing the file. */
export function pngModuleText({ frames, tags }: PngArt, builder: SheetBuilder): string {
  const literal = (picture: Picture): string => `Object.freeze(${JSON.stringify(picture)})`;
  // A computed key is an ordinary property even if it is `__proto__`.
  const lists = [...tags].map(
    ([name, order]) => `[${JSON.stringify(name)}]: Object.freeze([${order.map((index) => `frames[${index}]`)}])`,
  );
  return `export const frames = Object.freeze([${frames.map((pixels) => literal(builder.add(pixels)))}]);
export const tags = /* @__PURE__ */ Object.freeze({${lists}});
export default frames[0];`;
}
