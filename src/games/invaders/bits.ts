const leadingZeros = Math.clz32;

/** The place of the lowest bit that is set. There must be one. */
export function lowestBit(bits: number): number {
  return 31 - leadingZeros(bits & -bits);
}

/** The place of the highest bit that is set. There must be one. */
export function highestBit(bits: number): number {
  return 31 - leadingZeros(bits);
}
