import { ByteReader, ByteWriter } from "engine/bytes";
import type { Mode } from "engine/game";
import { printable } from "engine/text";

/** How many scores a table keeps. */
export const TABLE_SIZE = 10;

/** More tables than any game has modes. A card with more is damaged, and would fill the heap. */
const MAX_TABLES = 32;

const INITIALS_LENGTH = 3;
const ENTRY_BYTES = INITIALS_LENGTH + 4;

/** The name of a table of one: a copy of the entry that the saved game has earned so far. No mode has such an id. */
const SAVED_GAME_TABLE = "+";

/** One line of a score table. */
export interface ScoreEntry {
  readonly initials: string;
  readonly score: number;
}

/** Writes a score as its mode wants. */
export function formatScore(mode: Mode, score: number): string {
  return mode.ranking?.format?.(score) ?? String(score);
}

/** Whether some bytes are a whole card, within the limits. */
export function isScoreCard(payload: Uint8Array): boolean {
  let at = 4;
  for (let tables = 0; at < payload.length && tables < MAX_TABLES; tables++) {
    const nameLength = payload[at];
    const count = payload[at + 1 + nameLength];
    if (nameLength === 0 || !(count <= TABLE_SIZE)) return false;
    at += 2 + nameLength + count * ENTRY_BYTES;
  }
  return at === payload.length;
}

/** The entry at a place of a table's bytes. */
function readEntry(table: Uint8Array, place: number): ScoreEntry | undefined {
  const at = place * ENTRY_BYTES;
  if (at >= table.length) return undefined;
  const score = table[at + 3] | (table[at + 4] << 8) | (table[at + 5] << 16) | (table[at + 6] << 24);
  return { initials: printable(String.fromCharCode(table[at], table[at + 1], table[at + 2])), score };
}

/** The bytes of a table of entries. */
function writeEntries(entries: readonly ScoreEntry[]): Uint8Array {
  const writer = new ByteWriter();
  for (const { initials, score } of entries) {
    for (let index = 0; index < INITIALS_LENGTH; index++) writer.byte(initials.charCodeAt(index));
    writer.int32(score);
  }
  return writer.finish();
}

/** One game's score tables and its extra record. */
export class ScoreCard {
  record = 0;
  /** Each mode's table stays as its saved bytes: that is small, quick to load, and keeps modes that this release lacks. */
  private tables: { name: string; bytes: Uint8Array }[] = [];

  /** Reads a card that `isScoreCard` accepts, or starts an empty one. */
  constructor(payload?: Uint8Array) {
    if (!payload?.length) return;
    const reader = new ByteReader(payload);
    this.record = reader.int32();
    while (reader.remaining > 0) {
      this.tables.push({ name: reader.text(), bytes: reader.bytes(reader.byte() * ENTRY_BYTES) });
    }
  }

  /** The entry that the saved game has earned so far, which it must replace and not repeat when it is continued. */
  get savedGameEntry(): ScoreEntry | undefined {
    return readEntry(this.bytesOf(SAVED_GAME_TABLE), 0);
  }

  set savedGameEntry(entry: ScoreEntry | undefined) {
    this.setTable(SAVED_GAME_TABLE, entry ? [entry] : []);
  }

  /** The best score of a mode. */
  best(mode: Mode): number | undefined {
    return readEntry(this.bytesOf(mode.id), 0)?.score;
  }

  /** A mode's table, from the best down. */
  entries(mode: Mode): ScoreEntry[] {
    const bytes = this.bytesOf(mode.id);
    const entries: ScoreEntry[] = [];
    for (let entry = readEntry(bytes, 0); entry; entry = readEntry(bytes, entries.length)) entries.push(entry);
    return entries;
  }

  /** Replaces a mode's table with the best of some entries. Of two equal scores, the earlier stays ahead. */
  rank(mode: Mode, entries: readonly ScoreEntry[]): ScoreEntry[] {
    const sign = mode.ranking?.best === "lowest" ? -1 : 1;
    const ranked: ScoreEntry[] = [];
    for (const entry of entries) {
      let place = ranked.length;
      while (place > 0 && sign * (entry.score - ranked[place - 1].score) > 0) place--;
      ranked.splice(place, 0, entry);
    }
    this.setTable(mode.id, ranked.slice(0, TABLE_SIZE));
    return ranked;
  }

  /** The card as it is saved. One with nothing on it takes no bytes. */
  toBytes(): Uint8Array {
    if (this.record === 0 && this.tables.length === 0) return new Uint8Array(0);
    const writer = new ByteWriter().int32(this.record);
    for (const { name, bytes } of this.tables)
      writer
        .text(name)
        .byte(bytes.length / ENTRY_BYTES)
        .bytes(bytes);
    return writer.finish();
  }

  /** A table, which may be empty. */
  private bytesOf(name: string): Uint8Array {
    return this.tables.find((table) => table.name === name)?.bytes ?? new Uint8Array(0);
  }

  /** Replaces a table. An empty one is left off the card. */
  private setTable(name: string, entries: readonly ScoreEntry[]): void {
    const table = this.tables.find((each) => each.name === name);
    if (entries.length === 0) this.tables = this.tables.filter((each) => each !== table);
    else if (table) table.bytes = writeEntries(entries);
    else this.tables.push({ name, bytes: writeEntries(entries) });
  }
}
