import { crc32 } from "node:zlib";
import {
  CARTRIDGE_MARK,
  type CartridgeLabel,
  CHECKSUM_AT,
  HEADER_BYTES,
  LABEL_LENGTH_AT,
  LENGTH_AT,
  SECTOR_BYTES,
  SHEET_LENGTH_AT,
  SLOT_BYTES,
  slotBytesOf,
} from "arcade/cartridge-format";
import { UserError } from "tools/system/user-error";

/** The renderer reads a sheet in words of this size. */
const WORD_BYTES = 4;

/** Some bytes, with zeros after them up to a whole word. */
function padded(bytes: Uint8Array): Buffer {
  return Buffer.concat([bytes], Math.ceil(bytes.length / WORD_BYTES) * WORD_BYTES);
}

/** A label as JSON in plain ASCII, which the firmware can read with no decoder. */
function labelBytes(label: CartridgeLabel): Buffer {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return Buffer.from(JSON.stringify(label).replace(/[^ -~]/g, escaped));
}

/** Puts a cartridge together from its label, its sheet of pictures and its XS archive, if they fit the slot. */
export function assembleCartridge(label: CartridgeLabel, sheet: Uint8Array, archive: Uint8Array): Uint8Array {
  const [text, pictures] = [labelBytes(label), sheet].map(padded);
  if (HEADER_BYTES + text.length > SECTOR_BYTES) {
    throw new UserError(`The title and the modes of ${label.id} are too long for a cartridge's label. Shorten them.`);
  }
  const cartridge = Buffer.concat([Buffer.alloc(HEADER_BYTES), text, pictures, archive]);
  const needed = slotBytesOf({ length: cartridge.length, archiveAt: cartridge.length - archive.length });
  if (needed > SLOT_BYTES) {
    throw new UserError(
      `${label.title} needs ${needed} bytes as a cartridge, and the slot holds ${SLOT_BYTES}. ` +
        `Its pictures take ${sheet.length}, and its code takes ${archive.length} twice. Use fewer or smaller pictures.`,
    );
  }
  cartridge.write(CARTRIDGE_MARK);
  cartridge.writeUInt32LE(cartridge.length, LENGTH_AT);
  cartridge.writeUInt32LE(text.length, LABEL_LENGTH_AT);
  cartridge.writeUInt32LE(pictures.length, SHEET_LENGTH_AT);
  cartridge.writeUInt32LE(crc32(cartridge.subarray(LENGTH_AT)), CHECKSUM_AT);
  return cartridge;
}
