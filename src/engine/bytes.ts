/** The most bytes that a safe integer takes. */
export const MAX_INTEGER_BYTES = 7;

/** The fewest bytes that hold a safe integer and its sign. */
export function widthOf(value: number): number {
  let width = 1;
  for (let limit = 128; value >= limit || value < -limit; limit *= 256) width++;
  return width;
}

/** Builds the bytes of a save. Numbers are little-endian. */
export class ByteWriter {
  private buffer = new Uint8Array(32);
  private length = 0;

  /** Adds a number from 0 to 255. */
  byte(value: number): this {
    this.reserve(1);
    this.buffer[this.length++] = value;
    return this;
  }

  /** Adds a number from 0 to 65,535. */
  uint16(value: number): this {
    return this.byte(value).byte(value >> 8);
  }

  /** Adds a signed 32-bit number. */
  int32(value: number): this {
    return this.uint16(value).uint16(value >> 16);
  }

  /** Adds any safe integer, in `width` bytes. Without a width it takes the fewest, after their count. */
  integer(value: number, width?: number): this {
    const count = width ?? widthOf(value);
    if (width === undefined) this.byte(count);
    for (let left = count, rest = value; left > 0; left--, rest = Math.floor(rest / 256)) this.byte(rest % 256);
    return this;
  }

  /** Adds bytes as they are. */
  bytes(values: Uint8Array): this {
    this.reserve(values.length);
    this.buffer.set(values, this.length);
    this.length += values.length;
    return this;
  }

  /** Adds up to 255 Latin-1 characters, after their count. Any other character becomes a question mark. */
  text(value: string): this {
    if (value.length > 255) throw new RangeError("a saved text holds at most 255 characters");
    this.byte(value.length);
    for (let index = 0; index < value.length; index++) {
      const code = value.charCodeAt(index);
      this.byte(code < 256 ? code : 0x3f);
    }
    return this;
  }

  /** Everything added so far. */
  finish(): Uint8Array {
    return this.buffer.slice(0, this.length);
  }

  /** Makes room for more bytes. */
  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(this.length + count + 64);
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

/** Reads what a `ByteWriter` wrote. Reading past the end throws. */
export class ByteReader {
  private position = 0;

  /** Starts at the first byte. */
  constructor(private readonly source: Uint8Array) {}

  /** How many bytes are still unread. */
  get remaining(): number {
    return this.source.length - this.position;
  }

  /** Reads a number from 0 to 255. */
  byte(): number {
    return this.source[this.take(1)];
  }

  /** Reads a number from 0 to 65,535. */
  uint16(): number {
    return this.byte() | (this.byte() << 8);
  }

  /** Reads a signed 32-bit number. */
  int32(): number {
    return this.uint16() | (this.uint16() << 16);
  }

  /** Reads an integer of `width` bytes, or one that follows its own width. */
  integer(width: number = this.byte()): number {
    const start = this.take(width);
    // The last byte carries the sign.
    let value = (this.source[start + width - 1] << 24) >> 24;
    for (let at = start + width - 2; at >= start; at--) value = value * 256 + this.source[at];
    return value;
  }

  /** Reads bytes, as a view that shares the source's memory. */
  bytes(count: number): Uint8Array {
    const start = this.take(count);
    return this.source.subarray(start, start + count);
  }

  /** Reads a text. */
  text(): string {
    let value = "";
    for (let left = this.byte(); left > 0; left--) value += String.fromCharCode(this.byte());
    return value;
  }

  /** Claims the next bytes, and returns where they start. */
  private take(count: number): number {
    const start = this.position;
    if (start + count > this.source.length) throw new RangeError("the saved data ends too soon");
    this.position = start + count;
    return start;
  }
}

/** Whether two runs of bytes are alike. None at all is like an empty one. */
export function isSameBytes(first: Uint8Array | undefined, second: Uint8Array | undefined): boolean {
  if (!first?.length || !second?.length) return !first?.length && !second?.length;
  if (first.length !== second.length) return false;
  // From the end, where a game in progress changes.
  for (let index = first.length - 1; index >= 0; index--) if (first[index] !== second[index]) return false;
  return true;
}
