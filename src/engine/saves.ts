import { isSameBytes } from "./bytes";

/** Where a host keeps bytes by name. Keys hold at most 15 characters. Any call may throw. */
export interface Store {
  get(key: string): Uint8Array | undefined;
  set(key: string, value: Uint8Array): void;
}

/** The version of the files that this release writes, and the newest that it reads. */
export const SAVE_VERSION = 1;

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

/** The copy of a file that counts, and which of the two it is. */
interface Current {
  readonly copy: Uint8Array;
  readonly side: number;
}

/** A host's store, and how using it has gone. */
export class Saves {
  /** The latest reason that something was not saved, until the arcade has told the player. */
  problem: SaveProblem | undefined = undefined;
  /** Set by every read and write, which are slow, for the arcade to notice and clear. */
  wasUsed = false;

  /** Keeps files in a store. */
  constructor(readonly store: Store) {}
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
    private readonly makesSense: (payload: Uint8Array) => boolean = () => true,
  ) {}

  /** The payload, or undefined if it is absent, empty, unreadable or from a newer release. */
  read(): Uint8Array | undefined {
    try {
      const copy = this.current()?.copy;
      if (copy === undefined || copy[VERSION_AT] > SAVE_VERSION || copy.length === HEADER_BYTES) return undefined;
      return copy.subarray(HEADER_BYTES);
    } catch {
      this.saves.problem = "storage";
      return undefined;
    }
  }

  /** Replaces the payload, unless it is unchanged. On failure it returns false, the old one stays, and `problem` says why. */
  write(payload: Uint8Array): boolean {
    try {
      const current = this.current();
      if (current !== undefined && current.copy[VERSION_AT] > SAVE_VERSION) {
        this.saves.problem = "newer";
        return false;
      }
      if (isSameBytes(current?.copy.subarray(HEADER_BYTES), payload)) return true;
      const copy = new Uint8Array(HEADER_BYTES + payload.length);
      copy[VERSION_AT] = SAVE_VERSION;
      copy[SEQUENCE_AT] = current === undefined ? 0 : current.copy[SEQUENCE_AT] + 1;
      copy.set(payload, HEADER_BYTES);
      const sum = checksum(copy);
      for (let index = 0; index < VERSION_AT; index++) copy[index] = sum >> (8 * index);
      this.saves.store.set(this.name + COPY_SUFFIXES[current?.side === 0 ? 1 : 0], copy);
      return true;
    } catch {
      this.saves.problem = "storage";
      return false;
    }
  }

  /** Empties it. This is a write like any other, because deleting two keys cannot be done at once. */
  erase(): boolean {
    return this.write(new Uint8Array(0));
  }

  /** Finds the later of the sound copies. A sound copy from a newer release always counts. */
  private current(): Current | undefined {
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
    for (const side of [later, 1 - later]) {
      const copy = copies[side];
      if (!isSound(copy)) continue;
      const isOurs = copy[VERSION_AT] <= SAVE_VERSION && copy.length > HEADER_BYTES;
      if (!isOurs || this.makesSense(copy.subarray(HEADER_BYTES))) return { copy, side };
    }
    return undefined;
  }
}
