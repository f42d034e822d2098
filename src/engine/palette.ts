/** Packs 0xRRGGBB as the panel's RGB565. */
function rgb565(rgb: number): number {
  return ((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x07e0) | ((rgb >> 3) & 0x001f);
}

/** The one palette of the whole arcade. */
export const Colour = Object.freeze({
  ink: rgb565(0x141020),
  night: rgb565(0x202040),
  navy: rgb565(0x2c3c78),
  blue: rgb565(0x3c68c8),
  sky: rgb565(0x68b0f0),
  ice: rgb565(0xb8e8f8),
  teal: rgb565(0x207080),
  aqua: rgb565(0x38c0b0),
  forest: rgb565(0x1c4830),
  green: rgb565(0x348838),
  grass: rgb565(0x68b848),
  lime: rgb565(0xb8e060),
  yellow: rgb565(0xf8d838),
  cream: rgb565(0xf8f0b8),
  orange: rgb565(0xf08828),
  rust: rgb565(0xb85020),
  red: rgb565(0xd83038),
  maroon: rgb565(0x782030),
  pink: rgb565(0xf890a8),
  magenta: rgb565(0xc04890),
  violet: rgb565(0x7848b0),
  plum: rgb565(0x482860),
  bark: rgb565(0x402820),
  brown: rgb565(0x70482c),
  wood: rgb565(0xa87040),
  tan: rgb565(0xd0a060),
  sand: rgb565(0xe8c888),
  peach: rgb565(0xf8b890),
  charcoal: rgb565(0x383848),
  slate: rgb565(0x606478),
  grey: rgb565(0x9098a8),
  silver: rgb565(0xc8d0d8),
  white: rgb565(0xf8fcf8),
});
