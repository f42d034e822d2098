import { ENGINE_VERSION, readHeader } from "arcade/cartridge-format";
import { planSending } from "sim/soft/cartridge-sending";
import { expect, test } from "vitest";
import { flashWithArcade, SLOT_AT, sampleCartridge } from "./flash";

const plan = (flash: Uint8Array, cartridge = sampleCartridge()) =>
  planSending(cartridge, async (address, length) => flash.subarray(address, address + length));

test("a cartridge goes into the slot, and the plan names the game that is there", async () => {
  const flash = flashWithArcade();
  expect(await plan(flash)).toEqual({ address: SLOT_AT, replaces: undefined });
  flash.set(sampleCartridge({ title: "Café <b> ★" }), SLOT_AT);
  expect(await plan(flash)).toMatchObject({ address: SLOT_AT, replaces: { title: "Café <b> ★" } });
});

test.each([
  ["a blank flash", Buffer.alloc(4 << 20, 0xff), /does not have a Rifle Range Arcade/],
  ["a firmware with no slot", flashWithArcade().fill(0xff, 0x8060, 0x8080), /does not have a Rifle Range Arcade/],
  ["another program under the same table", flashWithArcade().fill(7, 0x10000, 0x11000), /does not have a Rifle/],
  ["an older engine", flashWithArcade({ engine: ENGINE_VERSION - 1 }), /needs a newer arcade/],
  ["another XS", flashWithArcade({ xs: "18.0" }), /same Moddable SDK/],
  ["a built-in game of the same id", flashWithArcade({ games: ["go", "sample"] }), /belongs to a built-in game/],
  ["too little room for saves", flashWithArcade({ savesRoom: 999 }), /need up to 1000 bytes.* leave 999/],
])("%s is refused", async (_name, flash, reason) => {
  expect(await plan(flash)).toEqual({ refusal: expect.stringMatching(reason) });
});

test("a newer engine takes an older cartridge", async () => {
  expect(await plan(flashWithArcade({ engine: ENGINE_VERSION + 1 }))).toMatchObject({ address: SLOT_AT });
});

test("a cartridge that is cut short is not sent", async () => {
  const refusal = expect.stringMatching(/damaged/);
  expect(await plan(flashWithArcade(), sampleCartridge().subarray(0, 9000))).toEqual({ refusal });
});

test("a cartridge must fit the slot together with the working copy of its code", () => {
  expect(readHeader(sampleCartridge({}, 254_000))?.label.id).toBe("sample");
  expect(() => sampleCartridge({}, 256_000)).toThrow(/the slot holds 262144/);
});
