/** Whether a value is the level of red, green or blue in a colour. */
function isLevel(level: number): boolean {
  return typeof level === "number" && level >= 0 && level <= 255;
}

/** Any colour, from its red, green and blue, which each run from 0 to 255. The panel keeps 5, 6 and 5 bits of them. */
export function rgb(red: number, green: number, blue: number): number {
  if (!isLevel(red) || !isLevel(green) || !isLevel(blue)) {
    throw new RangeError("rgb: red, green and blue must each be a number from 0 to 255");
  }
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
}

/** Returns a colour, and throws for any other value, in the name of the method that was given it. */
export function checkColour(colour: unknown, method: string, name = "colour"): number {
  if (typeof colour === "number" && colour === (colour & 0xffff)) return colour;
  throw new TypeError(`${method}: ${name} must be a colour from Colour or rgb()`);
}

/** The palette of the arcade and its own games. */
export const Colour = Object.freeze({
  ink: rgb(0x14, 0x10, 0x20),
  night: rgb(0x20, 0x20, 0x40),
  navy: rgb(0x2c, 0x3c, 0x78),
  blue: rgb(0x3c, 0x68, 0xc8),
  sky: rgb(0x68, 0xb0, 0xf0),
  ice: rgb(0xb8, 0xe8, 0xf8),
  teal: rgb(0x20, 0x70, 0x80),
  aqua: rgb(0x38, 0xc0, 0xb0),
  forest: rgb(0x1c, 0x48, 0x30),
  green: rgb(0x34, 0x88, 0x38),
  grass: rgb(0x68, 0xb8, 0x48),
  lime: rgb(0xb8, 0xe0, 0x60),
  yellow: rgb(0xf8, 0xd8, 0x38),
  cream: rgb(0xf8, 0xf0, 0xb8),
  orange: rgb(0xf0, 0x88, 0x28),
  rust: rgb(0xb8, 0x50, 0x20),
  red: rgb(0xd8, 0x30, 0x38),
  maroon: rgb(0x78, 0x20, 0x30),
  pink: rgb(0xf8, 0x90, 0xa8),
  magenta: rgb(0xc0, 0x48, 0x90),
  violet: rgb(0x78, 0x48, 0xb0),
  plum: rgb(0x48, 0x28, 0x60),
  bark: rgb(0x40, 0x28, 0x20),
  brown: rgb(0x70, 0x48, 0x2c),
  wood: rgb(0xa8, 0x70, 0x40),
  tan: rgb(0xd0, 0xa0, 0x60),
  sand: rgb(0xe8, 0xc8, 0x88),
  peach: rgb(0xf8, 0xb8, 0x90),
  charcoal: rgb(0x38, 0x38, 0x48),
  slate: rgb(0x60, 0x64, 0x78),
  grey: rgb(0x90, 0x98, 0xa8),
  silver: rgb(0xc8, 0xd0, 0xd8),
  white: rgb(0xf8, 0xfc, 0xf8),
});
