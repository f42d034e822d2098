import type { Store } from "engine/saves";
import Preference from "preference";

/** Every key lives in this domain. */
export const DOMAIN = "rifle-range";

/** Saves in the SDK's Preference: NVS flash on the device. */
export class PreferenceStore implements Store {
  /** A key's bytes. A value of any other type is not ours, and counts as absent. */
  get(key: string): Uint8Array | undefined {
    const value = Preference.get(DOMAIN, key);
    return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined;
  }

  /** Replaces a key's bytes. Preference takes a whole buffer, so a view of part of one is copied. */
  set(key: string, value: Uint8Array): void {
    const whole = value.byteLength === value.buffer.byteLength ? value : value.slice();
    Preference.set(DOMAIN, key, whole.buffer as ArrayBuffer);
  }

  delete(key: string): void {
    Preference.delete(DOMAIN, key);
  }

  list(): string[] {
    return Preference.keys(DOMAIN);
  }
}
