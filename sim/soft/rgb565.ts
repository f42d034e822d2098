/** Packs 8-bit channels as the panel's RGB565, by dropping the low bits as the SDK does. */
export function toRgb565(red: number, green: number, blue: number): number {
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
}

/** Writes an RGB565 colour as four opaque RGBA bytes. */
export function writeRgba(colour: number, bytes: Uint8Array | Uint8ClampedArray, at: number): void {
  const red = colour >> 11;
  const green = (colour >> 5) & 0x3f;
  const blue = colour & 0x1f;
  bytes[at] = (red << 3) | (red >> 2);
  bytes[at + 1] = (green << 2) | (green >> 4);
  bytes[at + 2] = (blue << 3) | (blue >> 2);
  bytes[at + 3] = 0xff;
}

/** A 32-bit FNV-1a hash of a screen, as eight hexadecimal digits. */
export function hashScreen(pixels: Uint16Array): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < pixels.length; at++) {
    hash = Math.imul(Math.imul(hash ^ (pixels[at] & 0xff), 0x01000193) ^ (pixels[at] >> 8), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
