import I2C from "pins/i2c";

const HERTZ = 400_000;

/** A bus that hangs must not cost more than a frame. */
const TIMEOUT_MS = 10;

/** The most that any chip here is asked for at once. */
const MAX_BYTES = 12;

/** The byte registers of a chip on the I2C bus that `defines.i2c` places. Reading them allocates nothing. */
export class Registers {
  /** What the last read brought. */
  readonly bytes = new Uint8Array(MAX_BYTES);
  private readonly bus: I2C;

  /** Names the chip. It need not be there. */
  constructor(address: number) {
    const options = { address, hz: HERTZ, timeout: TIMEOUT_MS, throw: false };
    this.bus = new I2C(options);
  }

  /** Reads some registers into `bytes`, and says whether the chip answered. */
  load(first: number, count: number): boolean {
    // The datasheets draw a repeated start here. The SDK's ESP32 bus always sends a stop, for its own drivers too.
    // The typings say that these return nothing. A write returns its error, and a read its buffer if it worked.
    const error: unknown = this.bus.write(first);
    const buffer: unknown = error === undefined ? this.bus.read(count, this.bytes.buffer) : undefined;
    return buffer !== undefined;
  }

  /** One register, or undefined if the chip does not answer. */
  read(register: number): number | undefined {
    return this.load(register, 1) ? this.bytes[0] : undefined;
  }

  /** Sets the bits of a mask as they are in a value, and keeps the others. If it cannot read those, it writes nothing. */
  change(register: number, mask: number, value: number): void {
    const old = this.read(register);
    if (old !== undefined) this.bus.write(register, (old & ~mask) | (value & mask));
  }
}
