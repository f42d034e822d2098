import { type CartridgeLabel, ENGINE_VERSION, type Nameplate, SLOT_BYTES } from "arcade/cartridge-format";
import { CATALOGUE } from "catalogue";
import { NAMEPLATE_OFFSET, PARTITION_TABLE_AT } from "sim/soft/cartridge-sending";
import { assembleCartridge } from "tools/cartridge/assemble";

export const SLOT_AT = 0x3c0000;
const APPLICATION_AT = 0x10000;
const XS = "17.8";

/** A nameplate, laid out as the firmware's C lays it out. */
export function nameplateBytes(changes: Partial<Nameplate> = {}) {
  const games = CATALOGUE.map(({ id }) => id);
  const plate = { xs: XS, engine: ENGINE_VERSION, savesRoom: 7000, games, ...changes };
  const bytes = Buffer.alloc(512);
  bytes.write("Rifle Range 01");
  bytes.set(plate.xs.split(".").map(Number), 14);
  bytes.writeUInt16LE(plate.engine, 16);
  bytes.writeUInt16LE(plate.savesRoom, 18);
  bytes.write(plate.games.join(","), 20);
  return bytes;
}

/** A blank flash with the arcade's table of partitions and its nameplate, and no program. */
export function flashWithArcade(changes: Partial<Nameplate> = {}) {
  const flash = Buffer.alloc(4 << 20, 0xff);
  const partitions = [
    [1, 2, 0x9000, 0x6000],
    [1, 1, 0xf000, 0x1000],
    [0, 0, APPLICATION_AT, SLOT_AT - APPLICATION_AT],
    [0x40, 0x52, SLOT_AT, SLOT_BYTES],
  ];
  partitions.forEach(([type, subtype, address, size], index) => {
    const entry = flash.subarray(PARTITION_TABLE_AT + 32 * index).fill(0, 0, 32);
    entry.set([0xaa, 0x50, type, subtype]);
    entry.writeUInt32LE(address, 4);
    entry.writeUInt32LE(size, 8);
  });
  flash.set(nameplateBytes(changes), APPLICATION_AT + NAMEPLATE_OFFSET);
  return flash;
}

/** A whole cartridge whose pictures and code are only filling, so that making it needs no SDK. */
export function sampleCartridge(changes: Partial<CartridgeLabel> = {}, sheetBytes = 20_000) {
  const label: CartridgeLabel = {
    id: "sample",
    title: "Sample",
    engine: ENGINE_VERSION,
    xs: XS,
    storageBytes: 1000,
    icon: { sheet: "cartridge", index: 0, width: 28, height: 28 },
    modes: [{ id: "normal", name: "Normal", best: "highest" }],
    ...changes,
  };
  const filling = (length: number) => Uint8Array.from({ length }, (_, at) => (at * at) >> 3);
  return assembleCartridge(label, filling(sheetBytes), filling(3000));
}
