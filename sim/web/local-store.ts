import { isSameBytes } from "engine/bytes";
import type { Store } from "engine/saves";
import { fromBase64, toBase64 } from "sim/soft/replay";

/** Saves in localStorage, in base64. Where the browser forbids it, every call throws and the arcade says so. */
export class LocalStore implements Store {
  /** Keeps to the names that start with a prefix, so that several arcades can share one storage. */
  constructor(private readonly prefix: string) {}

  /** A key's bytes. Text that is not base64 counts as a damaged copy. */
  get(key: string): Uint8Array | undefined {
    const text = localStorage.getItem(this.prefix + key);
    try {
      return text === null ? undefined : fromBase64(text);
    } catch {
      return undefined;
    }
  }

  /** Replaces a key's bytes. */
  set(key: string, value: Uint8Array): void {
    localStorage.setItem(this.prefix + key, toBase64(value));
  }

  delete(key: string): void {
    localStorage.removeItem(this.prefix + key);
  }

  list(): string[] {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(this.prefix));
    return names.map((name) => name.slice(this.prefix.length)).sort();
  }

  /** Makes these the stored keys, and then stores something more. If any of that fails, it puts back what was there and returns false. */
  replaceAll(keys: ReadonlyMap<string, Uint8Array>, storeMore: () => void): boolean {
    const before = this.snapshot();
    try {
      this.become(keys);
      storeMore();
      return true;
    } catch {
      this.become(before);
      return false;
    }
  }

  /** Every stored key, or none where storage is forbidden. */
  snapshot(): Map<string, Uint8Array> {
    const keys = new Map<string, Uint8Array>();
    try {
      for (const key of this.list()) {
        const bytes = this.get(key);
        if (bytes !== undefined) keys.set(key, bytes);
      }
    } catch {
      // A recording without saves is right for an arcade that could not read any.
    }
    return keys;
  }

  /** Changes the keys that differ from some others. What frees room goes first, so going back always fits. */
  private become(keys: ReadonlyMap<string, Uint8Array>): void {
    const stored = this.snapshot();
    const growth = ([key, bytes]: [string, Uint8Array]): number => bytes.length - (stored.get(key)?.length ?? 0);
    for (const key of stored.keys()) if (!keys.has(key)) this.delete(key);
    for (const [key, bytes] of [...keys].sort((first, second) => growth(first) - growth(second))) {
      if (!isSameBytes(stored.get(key), bytes)) this.set(key, bytes);
    }
  }
}
