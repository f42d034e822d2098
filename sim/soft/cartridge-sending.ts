import {
  type CartridgeLabel,
  NAMEPLATE_BYTES,
  numberAt,
  objectionToCartridge,
  readHeader,
  readNameplate,
  SECTOR_BYTES,
  slotBytesOf,
} from "arcade/cartridge-format";

/** Reads some of a board's flash. */
export type FlashReader = (address: number, length: number) => Promise<Uint8Array>;

/** Where a cartridge may be written, and what is there now. Or else why it may not be, and what to do. */
export type SendingPlan =
  { readonly address: number; readonly replaces: CartridgeLabel | undefined } | { readonly refusal: string };

/** ESP-IDF's table of partitions. Each entry is a mark, a type and a subtype, an address and a size. */
export const PARTITION_TABLE_AT = 0x8000;
const PARTITION_TABLE_BYTES = 0xc00;
const ENTRY_BYTES = 32;
const ENTRY_MARK = 0x50aa;

/** The types and subtypes of the application and of the slot, as src/device/esp32/partitions.csv has them. */
const APPLICATION = [0x00, 0x00] as const;
const SLOT = [0x40, 0x52] as const;

/** ESP-IDF puts an application's own description after the image's header, a segment's header and its own. */
export const NAMEPLATE_OFFSET = 24 + 8 + 256;

const OTHER_FIRMWARE =
  "This board does not have a Rifle Range Arcade with a cartridge slot. Install the latest firmware, which keeps the saves, and then send the game again.";

/** Finds a partition in a table, by its type and subtype. */
function findPartition(
  table: Uint8Array,
  [type, subtype]: readonly [number, number],
): { address: number; size: number } | undefined {
  for (let at = 0; numberAt(table, at, 2) === ENTRY_MARK; at += ENTRY_BYTES) {
    if (table[at + 2] === type && table[at + 3] === subtype) {
      return { address: numberAt(table, at + 4), size: numberAt(table, at + 8) };
    }
  }
  return undefined;
}

/** Reads a board, and says whether and where a cartridge may be written to it. */
export async function planSending(cartridge: Uint8Array, read: FlashReader): Promise<SendingPlan> {
  const header = readHeader(cartridge);
  if (header?.length !== cartridge.length) return { refusal: "The cartridge in this file is damaged. Get a new copy." };
  const table = await read(PARTITION_TABLE_AT, PARTITION_TABLE_BYTES);
  const application = findPartition(table, APPLICATION);
  const slot = findPartition(table, SLOT);
  const firmware = application && readNameplate(await read(application.address + NAMEPLATE_OFFSET, NAMEPLATE_BYTES));
  if (slot === undefined || firmware === undefined) return { refusal: OTHER_FIRMWARE };
  const refusal = objectionToCartridge(header.label, firmware);
  if (refusal !== undefined) return { refusal };
  if (slotBytesOf(header) > slot.size) {
    return { refusal: `${header.label.title} is too big for this board's slot. Install the latest firmware.` };
  }
  return { address: slot.address, replaces: readHeader(await read(slot.address, SECTOR_BYTES))?.label };
}
