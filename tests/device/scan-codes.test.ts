import { keyMapOf } from "arcade/key-map";
import { CATALOGUE } from "catalogue";
import { placeOf } from "device/simulator/scan-codes";
import { Handheld } from "sim/headless/handheld";
import { describe, expect, it } from "vitest";

const range = (first, count) => Array.from({ length: count }, (_, at) => first + at);

/** Every key that means something in the launcher, in a menu or in a game. */
function keysInUse() {
  const handhelds = [new Handheld().run(1), new Handheld().run(200)];
  for (const { id } of CATALOGUE) handhelds.push(new Handheld({ game: id }).run(1));
  return [...new Set(handhelds.flatMap(({ arcade }) => Object.keys(keyMapOf(arcade))))];
}

describe("mcsim's scan codes", () => {
  it.each([
    ["Linux", range(1, 127)],
    ["Windows", [...range(1, 88), ...range(0xe001, 127)]],
  ])("reach every key that the browser uses, once, on %s", (_, scanCodes) => {
    const used = keysInUse();
    const reached = scanCodes.map(placeOf).filter((place) => used.includes(place));
    expect(reached.sort()).toEqual(used.sort());
  });

  it("name the ends of each row", () => {
    expect([2, 11, 16, 25, 30, 38, 44, 50, 71, 77, 82].map(placeOf).join(" ")).toBe(
      "Digit1 Digit0 KeyQ KeyP KeyA KeyL KeyZ KeyM Numpad7 Numpad6 Numpad0",
    );
  });
});
