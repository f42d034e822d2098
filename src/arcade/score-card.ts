import { ByteReader, ByteWriter } from "engine/bytes";
import type { Mode } from "engine/game";
import { printable } from "engine/text";

/** How many scores a table keeps. */
export const TABLE_SIZE = 10;

const INITIALS_LENGTH = 3;
const ENTRY_BYTES = INITIALS_LENGTH + 4;

/** One line of a score table. */
export interface ScoreEntry {
  readonly initials: string;
  readonly score: number;
}

/** Writes a score as its mode wants. */
export function formatScore(mode: Mode, score: number): string {
  return mode.ranking?.format?.(score) ?? String(score);
}

/** One game's score tables and its extra record. */
export class ScoreCard {
  record = 0;
  /** Each mode's table stays as its saved bytes: that is small, quick to load, and keeps modes that this release lacks. */
  private readonly tables: { mode: string; bytes: Uint8Array }[] = [];

  /** Reads a saved card, or starts an empty one. */
  constructor(payload?: Uint8Array) {
    if (payload === undefined) return;
    try {
      const reader = new ByteReader(payload);
      this.record = reader.int32();
      while (reader.remaining > 0) {
        this.tables.push({ mode: reader.text(), bytes: reader.bytes(reader.byte() * ENTRY_BYTES) });
      }
    } catch {
      // The tables before the fault are kept.
    }
  }

  /** How many scores a mode has. */
  count(mode: Mode): number {
    return (this.bytesOf(mode).length / ENTRY_BYTES) | 0;
  }

  /** The score at a place, where 0 is the best. */
  scoreAt(mode: Mode, place: number): number | undefined {
    const bytes = this.bytesOf(mode);
    const at = place * ENTRY_BYTES + INITIALS_LENGTH;
    if (at >= bytes.length) return undefined;
    return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  }

  /** The entry at a place. */
  entryAt(mode: Mode, place: number): ScoreEntry | undefined {
    const score = this.scoreAt(mode, place);
    if (score === undefined) return undefined;
    const bytes = this.bytesOf(mode);
    const at = place * ENTRY_BYTES;
    return { initials: printable(String.fromCharCode(bytes[at], bytes[at + 1], bytes[at + 2])), score };
  }

  /** Enters a score, below any equal one. Returns its place, or undefined if it misses the table. */
  add(mode: Mode, entry: ScoreEntry): number | undefined {
    const sign = mode.ranking?.best === "lowest" ? -1 : 1;
    const count = this.count(mode);
    let place = 0;
    while (place < count && sign * ((this.scoreAt(mode, place) ?? 0) - entry.score) >= 0) place++;
    if (place === TABLE_SIZE) return undefined;
    const old = this.bytesOf(mode);
    const bytes = new ByteWriter()
      .bytes(old.subarray(0, place * ENTRY_BYTES))
      .bytes(new Uint8Array(INITIALS_LENGTH))
      .int32(entry.score)
      .bytes(old.subarray(place * ENTRY_BYTES, (TABLE_SIZE - 1) * ENTRY_BYTES))
      .finish();
    const table = this.tables.find((each) => each.mode === mode.id);
    if (table === undefined) this.tables.push({ mode: mode.id, bytes });
    else table.bytes = bytes;
    this.sign(mode, place, entry.initials);
    return place;
  }

  /** Changes the initials at a place. */
  sign(mode: Mode, place: number, initials: string): void {
    const bytes = this.bytesOf(mode);
    for (let index = 0; index < INITIALS_LENGTH; index++)
      bytes[place * ENTRY_BYTES + index] = initials.charCodeAt(index);
  }

  /** The card as it is saved. */
  toBytes(): Uint8Array {
    const writer = new ByteWriter().int32(this.record);
    for (const { mode, bytes } of this.tables)
      writer
        .text(mode)
        .byte(bytes.length / ENTRY_BYTES)
        .bytes(bytes);
    return writer.finish();
  }

  /** A mode's table, which may be empty. */
  private bytesOf(mode: Mode): Uint8Array {
    for (const table of this.tables) if (table.mode === mode.id) return table.bytes;
    return new Uint8Array(0);
  }
}
