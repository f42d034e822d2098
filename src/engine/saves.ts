import { isSameBytes } from "./bytes";

/** Where a host keeps bytes by name. Keys hold at most 15 characters. Any call may throw. */
export interface Store {
  get(key: string): Uint8Array | undefined;
  set(key: string, value: Uint8Array): void;
  delete(key: string): void;
  /** Every key that has a value. */
  list(): readonly string[];
}

/** The version of the files that this release writes, and the newest that it reads. */
export const SAVE_VERSION = 2;

/** Why something was not saved. */
export type SaveProblem = "storage" | "newer";

/** A copy is: checksum (4 bytes), version, sequence number, then the payload. */
const VERSION_AT = 4;
const SEQUENCE_AT = 5;
export const HEADER_BYTES = 6;

const COPY_SUFFIXES: readonly string[] = Object.freeze(["0", "1"]);

/** Adler-32 of a copy, less its checksum. The sums of anything under 4 KB fit an integer, so they are reduced once. */
function checksum(copy: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let index = VERSION_AT, end = copy.length; index < end; index++) {
    low += copy[index];
    high += low;
  }
  return ((high % 65521) << 16) | (low % 65521);
}

/** Whether a copy is all there and undamaged. */
export function isSound(copy: Uint8Array | undefined): copy is Uint8Array {
  if (copy === undefined || copy.length < HEADER_BYTES) return false;
  return (copy[0] | (copy[1] << 8) | (copy[2] << 16) | (copy[3] << 24)) === checksum(copy);
}

/** The version of the release that wrote a sound copy. */
export function versionOf(copy: Uint8Array): number {
  return copy[VERSION_AT];
}

/** One of a file's two copies, which is sound. */
export interface Copy {
  readonly version: number;
  readonly sequence: number;
  readonly payload: Uint8Array;
  readonly side: number;
}

/** A host's store, and how using it has gone. */
export class Saves {
  /** The latest reason that something was not saved, until the arcade has told the player. */
  problem: SaveProblem | undefined = undefined;
  /** Set by every read and write, which are slow, for the arcade to notice and clear. */
  wasUsed = false;
  /** The payloads that the store would not take, by file, so that they still last until the power goes. */
  held: Record<string, Uint8Array | undefined> = {};

  /** Keeps files in a store. */
  constructor(readonly store: Store) {}

  /** The name of every stored file. A store that cannot list its keys has none. */
  listFiles(): string[] {
    try {
      const names = this.store.list().map((key) => key.slice(0, -1));
      return names.filter((name, index) => names.indexOf(name) === index).sort();
    } catch {
      return [];
    }
  }
}

/**
 * Some named bytes that survive a power cut. The device erases a key before it writes it, so a file has two copies,
 * and a write replaces the one that does not count. See docs/saves.md.
 */
export class SaveFile {
  /** Names a file. A copy whose payload does not make sense counts as damaged, whatever its checksum. */
  constructor(
    private readonly saves: Saves,
    private readonly name: string,
    private readonly makesSense: (payload: Uint8Array, version: number) => boolean = () => true,
  ) {}

  /** The payload, or undefined if it is absent, empty, unreadable or from a newer release. */
  read(): Uint8Array | undefined {
    const payload = this.open()?.payload;
    return payload?.length ? payload : undefined;
  }

  /** The payload, which may be empty, and its version. Undefined if it is absent, unreadable or from a newer release. */
  open(): Pick<Copy, "payload" | "version"> | undefined {
    const held = this.saves.held[this.name];
    if (held !== undefined) return { payload: held, version: SAVE_VERSION };
    const copy = this.attempt(() => this.current());
    return copy && copy.version <= SAVE_VERSION ? copy : undefined;
  }

  /** The copy that the latest write left behind. */
  openEarlier(): Copy | undefined {
    return this.attempt(() => {
      const side = this.current()?.side === 0 ? 1 : 0;
      return this.check(this.saves.store.get(this.name + COPY_SUFFIXES[side]), side);
    });
  }

  /** Replaces the payload, unless it is unchanged. On failure it returns false, the old one stays, and `problem` says why. */
  write(payload: Uint8Array): boolean {
    const isWritten = this.attempt(() => this.replace(payload)) ?? false;
    if (isWritten) delete this.saves.held[this.name];
    return isWritten;
  }

  /** Writes a payload. If that fails it returns false, and the payload is held in memory for every later read. */
  keep(payload: Uint8Array): boolean {
    if (this.write(payload)) return true;
    this.saves.held[this.name] = payload;
    return false;
  }

  /** Empties it. This is a write like any other, because deleting two keys cannot be done at once. */
  erase(): boolean {
    return this.write(new Uint8Array(0));
  }

  /** Deletes both copies, to free their room. The one that counts goes last, so that no cut brings back the other. */
  remove(): boolean {
    const isRemoved = this.attempt(() => {
      const last = this.current()?.side ?? 0;
      for (const side of [1 - last, last]) this.saves.store.delete(this.name + COPY_SUFFIXES[side]);
      return true;
    });
    return isRemoved ?? false;
  }

  /** Uses the store. If that throws, it notes the problem and returns undefined. */
  private attempt<T>(use: () => T): T | undefined {
    try {
      return use();
    } catch {
      this.saves.problem = "storage";
      return undefined;
    }
  }

  /** Writes over the copy that does not count, unless the other is from a newer release. */
  private replace(payload: Uint8Array): boolean {
    const current = this.current();
    if (current !== undefined && current.version > SAVE_VERSION) {
      this.saves.problem = "newer";
      return false;
    }
    if (isSameBytes(current?.payload, payload)) return true;
    const copy = new Uint8Array(HEADER_BYTES + payload.length);
    copy[VERSION_AT] = SAVE_VERSION;
    copy[SEQUENCE_AT] = current === undefined ? 0 : current.sequence + 1;
    copy.set(payload, HEADER_BYTES);
    const sum = checksum(copy);
    for (let index = 0; index < VERSION_AT; index++) copy[index] = sum >> (8 * index);
    this.saves.store.set(this.name + COPY_SUFFIXES[current?.side === 0 ? 1 : 0], copy);
    return true;
  }

  /** Finds the later of the sound copies. A sound copy from a newer release always counts. */
  private current(): Copy | undefined {
    this.saves.wasUsed = true;
    const copies = COPY_SUFFIXES.map((suffix) => this.saves.store.get(this.name + suffix));
    const [first, second] = copies;
    let later = first === undefined ? 1 : 0;
    if (first !== undefined && second !== undefined) {
      // Sequence numbers wrap at 256, and the two copies are never far apart.
      const isSecondLater = ((second[SEQUENCE_AT] - first[SEQUENCE_AT]) & 0xff) < 128;
      const versionGap = second[VERSION_AT] - first[VERSION_AT];
      later = versionGap > 0 || (versionGap === 0 && isSecondLater) ? 1 : 0;
    }
    // Checking is slow on the device, so the earlier copy is checked only when the later one fails.
    return this.check(copies[later], later) ?? this.check(copies[1 - later], 1 - later);
  }

  /** A key's bytes as a copy, unless they are damaged. */
  private check(bytes: Uint8Array | undefined, side: number): Copy | undefined {
    if (!isSound(bytes)) return undefined;
    const version = bytes[VERSION_AT];
    const payload = bytes.subarray(HEADER_BYTES);
    if (version <= SAVE_VERSION && payload.length > 0 && !this.makesSense(payload, version)) return undefined;
    return { version, sequence: bytes[SEQUENCE_AT], payload, side };
  }
}
