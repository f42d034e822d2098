// An ESP32's serial loader, after the page "Serial Protocol" in Espressif's manual for esptool.
import { createHash } from "node:crypto";
import { constants, inflateSync } from "node:zlib";

const [END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE] = [0xc0, 0xdb, 0xdc, 0xdd];
const SECTOR_BYTES = 4096;
const BITS_IN_A_BYTE_ON_THE_LINE = 10;
const SYNC = Buffer.from([0x07, 0x07, 0x12, 0x20, ...Array(32).fill(0x55)]);

const COMMANDS = {
  5: "MEM_BEGIN",
  6: "MEM_END",
  7: "MEM_DATA",
  8: "SYNC",
  9: "WRITE_REG",
  10: "READ_REG",
  15: "CHANGE_BAUDRATE",
  16: "FLASH_DEFL_BEGIN",
  17: "FLASH_DEFL_DATA",
  18: "FLASH_DEFL_END",
  19: "SPI_FLASH_MD5",
  208: "ERASE_FLASH",
  210: "READ_FLASH",
};
const STUB_ONLY = ["ERASE_FLASH", "READ_FLASH"];

/** The word that tells an ESP32 from other chips, and the divider that goes with a crystal of 40 MHz. */
const REGISTERS = [
  [0x40001000, 0x00f01d83],
  [0x3ff40014, 347],
];

/** The registers with which a host asks the flash for its id, and the answer of a chip of 4 MB. */
const [SPI_COMMAND, SPI_DATA, FLASH_ID] = [0x3ff42000, 0x3ff42080, 0x1640ef];

const md5 = (bytes) => createHash("md5").update(bytes).digest();

/** A packet as it goes down the line. */
function frame(packet) {
  const escaped = (byte) => (byte === END ? [ESCAPE, ESCAPED_END] : byte === ESCAPE ? [ESCAPE, ESCAPED_ESCAPE] : byte);
  return Buffer.from([END, ...[...packet].flatMap(escaped), END]);
}

/** A board with a flash in memory. It takes only what the protocol allows, and throws at anything else. */
export class StandInChip {
  /** What it is running: "program", "reset", "rom" or "stub". */
  state = "program";
  /** Whether its adapter cannot pull the boot pin, so that it always starts its own program. */
  needsBootButton = false;
  /** Above this speed, its adapter loses what it is sent. */
  fastestBaud = Infinity;
  /** A byte of flash that cannot be programmed. */
  wornByte = -1;
  /** The name of each packet that it has taken. */
  log = [];
  /** How long all the bytes, both ways, have taken on the line. */
  lineSeconds = 0;
  private baud = 115_200;
  private pins = { requestToSend: false, dataTerminalReady: false };
  private registers = new Map(REGISTERS);
  private arriving = [];
  private isEscaped = false;
  private output = [];
  private download = undefined;
  private reading = undefined;

  constructor(readonly flash) {}

  /** Follows RTS, which holds the chip in reset, and DTR, which pulls its boot pin. Returns what the chip prints. */
  setSignals(signals) {
    const { requestToSend, dataTerminalReady } = Object.assign(this.pins, signals);
    if (requestToSend && !dataTerminalReady) this.state = "reset";
    if (requestToSend || this.state !== "reset") return Buffer.alloc(0);
    const isLoading = dataTerminalReady && !this.needsBootButton;
    Object.assign(this, { state: isLoading ? "rom" : "program", baud: 115_200, reading: undefined, arriving: [] });
    return Buffer.from(isLoading ? "boot:0x3\r\nwaiting for download\r\n" : "boot:0x13\r\n");
  }

  /** Takes bytes that were sent at some speed, and returns its answer. */
  receive(bytes, baud) {
    if (!["rom", "stub"].includes(this.state) || baud !== this.baud || baud > this.fastestBaud) return Buffer.alloc(0);
    for (const byte of bytes) {
      if (byte === END && this.arriving.length > 0) this.take(Buffer.from(this.arriving.splice(0)));
      else if (this.isEscaped) this.arriving.push({ [ESCAPED_END]: END, [ESCAPED_ESCAPE]: ESCAPE }[byte]);
      else if (byte !== END && byte !== ESCAPE) this.arriving.push(byte);
      this.isEscaped = byte === ESCAPE;
    }
    const answer = Buffer.concat(this.output.splice(0).map(frame));
    this.lineSeconds += ((bytes.length + answer.length) * BITS_IN_A_BYTE_ON_THE_LINE) / baud;
    return answer;
  }

  /** Obeys a command, or takes the acknowledgement of flash that was read. */
  private take(packet) {
    if (this.reading) {
      this.log.push("acknowledgement");
      if (packet.length !== 4) throw new Error("a command came before the read had been acknowledged");
      return this.sendFlash(packet.readUInt32LE());
    }
    const [direction, command] = packet;
    const [name, data] = [COMMANDS[command], packet.subarray(8)];
    if (direction !== 0 || packet.readUInt16LE(2) !== data.length) throw new Error("a malformed command");
    if (!name || (this.state === "rom" && STUB_ONLY.includes(name))) throw new Error(`no command ${command}`);
    this.log.push(name);
    const words = Array.from({ length: Math.min(4, data.length >> 2) }, (_, index) => data.readUInt32LE(4 * index));
    const respond = ({ value = 0, body = [] } = {}) => {
      const status = Array(this.state === "rom" ? 4 : 2).fill(0);
      const response = Buffer.from([1, command, body.length + status.length, 0, 0, 0, 0, 0, ...body, ...status]);
      response.writeUInt32LE(value, 4);
      this.output.push(response);
    };
    if (name.endsWith("_DATA")) this.takeBlock(words, data.subarray(16), packet.readUInt32LE(4));
    switch (name) {
      case "SYNC":
        if (!data.equals(SYNC)) throw new Error("a malformed SYNC");
        for (let count = 0; count < 8; count++) respond({ value: this.state === "rom" ? 0x55201207 : 0 });
        return;
      case "READ_REG":
        return respond({ value: this.registers.get(words[0]) ?? 0 });
      case "SPI_FLASH_MD5":
        return respond({ body: md5(this.flash.subarray(words[0], words[0] + words[1])) });
    }
    respond();
    this.carryOut(name, words);
  }

  /** Does the work of a command whose response has no contents. */
  private carryOut(name, [first, second, third, fourth]) {
    if (name === "WRITE_REG") this.registers.set(...(first === SPI_COMMAND ? [SPI_DATA, FLASH_ID] : [first, second]));
    else if (name === "CHANGE_BAUDRATE") this.baud = first;
    else if (name === "ERASE_FLASH") this.flash.fill(0xff);
    else if (name === "FLASH_DEFL_DATA") this.program();
    else if (name.endsWith("_BEGIN")) {
      this.download = { size: first, count: second, blockSize: third, address: fourth, blocks: [], written: 0 };
    } else if (name === "READ_FLASH") {
      this.reading = { bytes: this.flash.subarray(first, first + second), packetSize: third, window: fourth, sent: 0 };
      this.sendFlash(0);
    } else if (name.endsWith("_END") && this.download.blocks.length !== this.download.count) {
      throw new Error(`${name} came before the last block`);
    } else if (name === "MEM_END") {
      this.state = "stub";
      this.output.push(Buffer.from("OHAI"));
    }
  }

  /** Checks a block of a download, and keeps it. */
  private takeBlock([length, sequence], block, checksum) {
    const { blocks, blockSize } = this.download;
    if (length !== block.length || length > blockSize || sequence !== blocks.length) throw new Error("a stray block");
    if (block.reduce((sum, byte) => sum ^ byte, 0xef) !== checksum) throw new Error("a wrong checksum");
    blocks.push(block);
  }

  /** Writes what has been inflated so far, and erases each sector just before its first byte is written. */
  private program() {
    const { download, flash } = this;
    const bytes = inflateSync(Buffer.concat(download.blocks), { finishFlush: constants.Z_SYNC_FLUSH });
    if (download.address % SECTOR_BYTES !== 0 || bytes.length > download.size) throw new Error("a misplaced write");
    for (; download.written < bytes.length; download.written++) {
      const address = download.address + download.written;
      if (address % SECTOR_BYTES === 0) flash.fill(0xff, address, address + SECTOR_BYTES);
      if (address !== this.wornByte) flash[address] &= bytes[download.written];
    }
  }

  /** Sends as much flash as may be unacknowledged, and its digest once all of it has been acknowledged. */
  private sendFlash(acknowledged) {
    const { reading } = this;
    const { bytes, packetSize, window } = reading;
    for (; reading.sent < Math.min(bytes.length, acknowledged + window * packetSize); reading.sent += packetSize) {
      this.output.push(bytes.subarray(reading.sent, reading.sent + packetSize));
    }
    if (acknowledged < bytes.length) return;
    this.output.push(md5(bytes));
    this.reading = undefined;
  }
}
