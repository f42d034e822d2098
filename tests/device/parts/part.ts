import { chip } from "tests/support/pins";
import { expect } from "vitest";

/** Throws. It also fails the test outright, because the firmware catches whatever is thrown inside a frame. */
export function forbid(what): never {
  expect.soft(what, "a driver broke a rule of its chip").toBeUndefined();
  throw new Error(what);
}

/** The time as a part feels it, which goes on while the processor naps. */
export const nowMs = () => chip.microseconds / 1000 + chip.nappedMs;

export const hex = (byte) => `0x${byte.toString(16).padStart(2, "0")}`;

/** A chip on the I2C bus. Only the registers in its map may be used, and only their writable bits changed. */
export class BusPart {
  registers = new Uint8Array(256);
  /** Each write, as [register, value]. */
  writes = [];

  /** The map gives each register's value after a reset, and a mask of its writable bits if it has any. */
  constructor(address, map) {
    this.address = address;
    this.map = new Map(map.map((row) => [row.at, { highest: 0xff, ...row }]));
    for (const { at, reset } of map) this.registers[at] = reset;
    chip.bus.set(address, this);
  }

  /** Answers a read. */
  get(register) {
    if (!this.map.has(register)) forbid(`read of ${hex(register)}, which is not in the map`);
    return this.registers[register];
  }

  /** Takes a write. */
  set(register, value) {
    const writable = this.map.get(register)?.writable;
    if (!writable) forbid(`write to ${hex(register)}, which is read-only or not in the map`);
    const fixed = (value ^ this.registers[register]) & ~writable;
    if (fixed) forbid(`change to the reserved or read-only bits ${hex(fixed)} of ${hex(register)}`);
    this.registers[register] = value;
    this.writes.push([register, value]);
  }

  /** The number in some bits of a register. */
  bits(register, high, low) {
    return (this.registers[register] >> low) & ((2 << (high - low)) - 1);
  }

  /** Whether one bit is set. */
  has(register, bit) {
    return this.bits(register, bit, bit) === 1;
  }
}

/** Either power chip of the Core2. It times the reset line that the panel and the touch controller share. */
export class Core2PowerPart extends BusPart {
  /** Each finished reset: how long it lasted, when it ended, and the panel's supply at that moment. */
  resets = [];
  heldSinceMs = undefined;

  /** Both chips have the bus address 0x68, counting the read bit. */
  constructor(map) {
    super(0x68 >> 1, map);
  }

  /** Takes a write, and follows the reset line. */
  set(register, value) {
    super.set(register, value);
    if (this.isResetLow) this.heldSinceMs ??= nowMs();
    else if (this.heldSinceMs !== undefined) {
      this.resets.push({ heldMs: nowMs() - this.heldSinceMs, endMs: nowMs(), panel: this.outputs.panel });
      this.heldSinceMs = undefined;
    }
  }
}
