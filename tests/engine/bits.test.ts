import { countBits, highestBit, lowestBit } from "engine/bits";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

describe("bits", () => {
  it("are found and counted in any 32-bit integer", () => {
    fc.assert(
      fc.property(fc.oneof(fc.integer(), fc.constantFrom(-1, 1 << 31, 1)), (bits) => {
        const places = [...Array(32).keys()].filter((place) => (bits >> place) & 1);
        expect(countBits(bits)).toBe(places.length);
        if (bits !== 0) expect([lowestBit(bits), highestBit(bits)]).toEqual([places[0], places.at(-1)]);
      }),
      { numRuns: 500 },
    );
  });
});
