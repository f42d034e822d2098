import type { Paint } from "./canvas";
import { type Ink, isInk } from "./inks";

/** The order in which the pixels of a 4x4 block turn on, for even dithering. */
const DITHER_ORDER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Whether a pixel is among the given share (0 to 1) of an even pattern. */
function isDithered(x: number, y: number, share: number): boolean {
  return DITHER_ORDER[(y & 3) * 4 + (x & 3)] < share * 16 - 0.5;
}

/** A number from 0 up to 1 that looks random, and is always the same for the same arguments. */
export function noise(x: number, y = 0, seed = 0): number {
  let bits = Math.imul(x + 1, 0x27d4eb2f) ^ Math.imul(y + 1, 0x165667b1) ^ Math.imul(seed + 1, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x45d9f3b);
  bits = Math.imul(bits ^ (bits >>> 13), 0x45d9f3b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Paints a share (0 to 1) of the pixels in an even pattern, and leaves the rest. */
export function dither(ink: Ink, share = 0.5): Paint {
  return (x, y) => (isDithered(x, y, share) ? ink : undefined);
}

/** Paints a share (0 to 1) of the pixels here and there, and leaves the rest. */
export function speckle(ink: Ink, share: number, seed = 0): Paint {
  return (x, y) => (noise(x, y, seed) < share ? ink : undefined);
}

/** Runs through inks from row `top` to row `bottom`, in flat bands whose seams are dithered. */
export function gradient(letters: string, top: number, bottom: number): Paint {
  const inks = [...letters].filter(isInk);
  return (x, y) => {
    const position = Math.min(1, Math.max(0, (y - top) / (bottom - top))) * (inks.length - 1);
    const band = Math.floor(position);
    return inks[isDithered(x, y, (position - band - 0.5) * 2 + 0.5) ? band + 1 : band];
  };
}
