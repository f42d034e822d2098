import type { Store } from "engine/saves";

/** The longest key that the device's storage takes. */
export const MAX_KEY_LENGTH = 15;

/** Saves in memory, under the device's limit on keys. */
export class MemoryStore implements Store {
  /** Starts with some keys, or none. */
  constructor(readonly keys: Map<string, Uint8Array> = new Map()) {}

  /** A copy of a key's bytes. */
  get(key: string): Uint8Array | undefined {
    const value = this.keys.get(key);
    return value && Uint8Array.from(value);
  }

  /** Keeps a copy of some bytes. */
  set(key: string, value: Uint8Array): void {
    if (key.length > MAX_KEY_LENGTH) throw new RangeError(`the key "${key}" is too long for the device`);
    this.keys.set(key, Uint8Array.from(value));
  }

  delete(key: string): void {
    this.keys.delete(key);
  }

  list(): string[] {
    return [...this.keys.keys()];
  }
}
