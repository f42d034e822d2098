import { crc32 } from "node:zlib";
import { type Nameplate, readNameplate, SLOT_BYTES } from "arcade/cartridge-format";
import type { GameDefinition } from "engine/game";
import { nameplateBytes } from "./flash";

/** A slot on Node. In place of a cartridge's bytecode it runs a function. */
export class SoftSlot {
  readonly bytes = new Uint8Array(SLOT_BYTES).fill(0xff);
  firmware: Partial<Nameplate> = {};
  code: () => GameDefinition;
  loads = 0;
  unloads = 0;

  readNameplate() {
    return readNameplate(nameplateBytes(this.firmware));
  }

  checksum(start: number, end: number) {
    return crc32(this.bytes.subarray(start, end));
  }

  load() {
    this.loads++;
    return this.code();
  }

  unload() {
    this.unloads++;
  }

  erase() {
    this.bytes.fill(0xff, 0, 4096);
    return true;
  }
}
