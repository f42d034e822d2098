const leadingZeros = Math.clz32;

/** The place of the highest bit that is set. There must be one. */
export function highestBit(bits: number): number {
  return 31 - leadingZeros(bits);
}

/** The place of the lowest bit that is set. There must be one. */
export function lowestBit(bits: number): number {
  return 31 - leadingZeros(bits & -bits);
}

/** How many bits are set. It adds them up in twos, fours and eights, which on XS beats any loop. */
export function countBits(bits: number): number {
  const twos = (bits & 0x55555555) + ((bits >> 1) & 0x15555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  // The sign bit was left out of the twos, to keep every sum a positive integer.
  return (((fours + (fours >> 4)) & 0x0f0f0f0f) % 255) + (bits < 0 ? 1 : 0);
}
