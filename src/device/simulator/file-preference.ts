import { File, Iterator as Folder } from "file";
import config from "mc/config";

/** The device's 24 KB of storage could not hold two copies of a longer value, so a longer file is damaged. */
const MAX_VALUE_BYTES = 10_000;

/** The file of a key. */
function pathOf(domain: string, key: string): string {
  return `${config.file.root}${domain}.${key}`;
}

/**
 * Preference for the Linux simulator, as one file for each key. The SDK's own keeps every value in
 * the XS heap as JSON, which the device's heap limit has no room for.
 */
export default Object.freeze({
  /** A key's bytes. */
  get(domain: string, key: string): ArrayBuffer | undefined {
    if (!File.exists(pathOf(domain, key))) return undefined;
    const file = new File(pathOf(domain, key));
    const bytes = file.length === 0 || file.length > MAX_VALUE_BYTES ? new ArrayBuffer(0) : file.read(ArrayBuffer);
    file.close();
    return bytes;
  },

  /** Erases a key and then writes it, as the device does. */
  set(domain: string, key: string, value: ArrayBuffer): void {
    File.delete(pathOf(domain, key));
    const file = new File(pathOf(domain, key), true);
    file.write(value);
    file.close();
  },

  /** Erases a key, if it is there. */
  delete(domain: string, key: string): void {
    File.delete(pathOf(domain, key));
  },

  /** The keys of a domain. */
  keys(domain: string): string[] {
    const keys: string[] = [];
    const folder = new Folder(config.file.root);
    for (let entry = folder.next(); entry !== undefined; entry = folder.next()) {
      const isFile = entry.length !== undefined;
      if (isFile && entry.name.startsWith(`${domain}.`)) keys.push(entry.name.slice(domain.length + 1));
    }
    return keys;
  },
});
