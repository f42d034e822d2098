import type { Store } from "engine/saves";
import { fromBase64, toBase64 } from "sim/soft/replay";

const PREFIX = "rifle-range.";

/** Saves in localStorage, in base64. Where the browser forbids it, every call throws and the arcade says so. */
export class LocalStore implements Store {
  /** A key's bytes. Text that is not base64 counts as a damaged copy. */
  get(key: string): Uint8Array | undefined {
    const text = localStorage.getItem(PREFIX + key);
    try {
      return text === null ? undefined : fromBase64(text);
    } catch {
      return undefined;
    }
  }

  /** Replaces a key's bytes. */
  set(key: string, value: Uint8Array): void {
    localStorage.setItem(PREFIX + key, toBase64(value));
  }

  /** Stores many keys, or if that fails puts back what was there and returns false. */
  setAll(keys: ReadonlyMap<string, Uint8Array>): boolean {
    const before = this.snapshot();
    const written: string[] = [];
    try {
      for (const [key, value] of keys) {
        this.set(key, value);
        written.push(key);
      }
      return true;
    } catch {
      for (const key of written) localStorage.removeItem(PREFIX + key);
      for (const [key, value] of before) if (written.includes(key)) this.set(key, value);
      return false;
    }
  }

  /** Every stored key, or none where storage is forbidden. */
  snapshot(): Map<string, Uint8Array> {
    const keys = new Map<string, Uint8Array>();
    try {
      for (const name of Object.keys(localStorage).sort()) {
        const key = name.slice(PREFIX.length);
        const bytes = name.startsWith(PREFIX) ? this.get(key) : undefined;
        if (bytes !== undefined) keys.set(key, bytes);
      }
    } catch {
      // A recording without saves is right for an arcade that could not read any.
    }
    return keys;
  }
}
