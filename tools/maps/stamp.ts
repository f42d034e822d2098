import type { Rectangle } from "engine/display";
import { toRgb565 } from "sim/soft/rgb565";
import { CLEAR } from "sim/soft/sheet-file";
import { type Bitmap, colourAt } from "tools/added/png-file";
import type { Rgba } from "./tiled-format";

/** The top bits of a global tile ID say how its tile is flipped. The fourth is only for hexagons. */
const FLIPPED_ACROSS = 1 << 31;
const FLIPPED_DOWN = 1 << 30;
const FLIPPED_DIAGONALLY = 1 << 29;
export const TILE_ID_MASK = (1 << 28) - 1;

/** A picture whose pixels are worked out when they are wanted. */
export interface Stamp {
  readonly width: number;
  readonly height: number;
  /** The RGB565 colour at a point inside it, or `CLEAR`. */
  colourAt(x: number, y: number): number;
}

/** A part of an image, with one colour made clear, and the others multiplied by a tint. */
export function stampOf(image: Bitmap, part: Rectangle, clearColour: Rgba | undefined, tint: Rgba): Stamp {
  const { data } = image;
  const tintedAt = (x: number, y: number): number => {
    const at = 4 * ((part.y + y) * image.width + part.x + x);
    const isKeyedOut = clearColour?.every((level, channel) => data[at + channel] === level);
    if (isKeyedOut || colourAt(image, part.x + x, part.y + y) === CLEAR) return CLEAR;
    const tinted = (channel: number): number => Math.round((data[at + channel] * tint[channel]) / 255);
    return toRgb565(tinted(0), tinted(1), tinted(2));
  };
  return { width: part.width, height: part.height, colourAt: tintedAt };
}

/** A stamp as a global tile ID flips it. Tiled makes its quarter turns of a diagonal flip and then another. */
export function flipped(stamp: Stamp, gid: number): Stamp {
  const isDiagonal = (gid & FLIPPED_DIAGONALLY) !== 0;
  const [width, height] = isDiagonal ? [stamp.height, stamp.width] : [stamp.width, stamp.height];
  const flippedAt = (x: number, y: number): number => {
    const across = gid & FLIPPED_ACROSS ? width - 1 - x : x;
    const down = gid & FLIPPED_DOWN ? height - 1 - y : y;
    return isDiagonal ? stamp.colourAt(down, across) : stamp.colourAt(across, down);
  };
  return { width, height, colourAt: flippedAt };
}

/** The colour of a stamp at any point. All that lies outside it is clear. */
export function sample(stamp: Stamp, x: number, y: number): number {
  const isInside = x >= 0 && y >= 0 && x < stamp.width && y < stamp.height;
  return isInside ? stamp.colourAt(Math.floor(x), Math.floor(y)) : CLEAR;
}
