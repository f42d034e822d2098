import { ByteReader, ByteWriter, MAX_INTEGER_BYTES, widthOf } from "engine/bytes";
import type { Mode } from "engine/game";
import { printable } from "engine/text";

/** How many scores a table shows. */
export const TABLE_SIZE = 10;

/** More than any card has. One with more is damaged, and would fill the heap. */
export const MAX_TABLES = 32;
const MAX_ENTRIES = 2 * TABLE_SIZE;

export const INITIALS_LENGTH = 3;
const ID_BYTES = 4;

/** Set in a table's width byte if its lowest score is the best. */
const LOWEST_BIT = 128;

/** The initials of an entry that has not been offered for signing yet. They are empty if the player declined. */
export const UNSIGNED = "---";

/** One line of a score table. */
export interface ScoreEntry {
  /** The identity of the game that earned it. */
  readonly id: number;
  readonly initials: string;
  readonly score: number;
}

/** How much a card keeps beyond what it shows. */
export interface Retention {
  /** The entries below the tenth. One comes back when a game above it ends lower than it stood. */
  readonly spareEntries: number;
  /** The identities of games that have ended, whose older saves and entries must not come back. */
  readonly endedGames: number;
  /** Whether a game that has no entry is listed as ended too. That costs a write, and guards only against older files. */
  readonly listsEveryEnding: boolean;
}

/** A mode's entries as they are stored: that is small, quick to load, and keeps modes that this release lacks. */
interface Table {
  readonly name: string;
  readonly isLowestBest: boolean;
  /** The bytes of each score. */
  readonly width: number;
  readonly bytes: Uint8Array;
}

/** Writes a score as its mode wants. */
export function formatScore(mode: Mode, score: number): string {
  return mode.ranking?.format?.(score) ?? String(score);
}

/** The name that an entry is shown under. */
export function nameOf({ initials }: ScoreEntry): string {
  return initials || UNSIGNED;
}

/** Whether one score beats another in a mode. */
export function isBetter(mode: Mode, score: number, other: number): boolean {
  return mode.ranking?.best === "lowest" ? score < other : score > other;
}

/** The bytes of an entry whose score takes `width`. */
function entryBytes(width: number): number {
  return ID_BYTES + INITIALS_LENGTH + width;
}

/** Whether an integer may take so many bytes. */
function isWidth(width: number): boolean {
  return width > 0 && width <= MAX_INTEGER_BYTES;
}

/** Whether some bytes are a whole card, within the limits. */
export function isScoreCard(payload: Uint8Array): boolean {
  if (!isWidth(payload[0])) return false;
  let at = 1 + payload[0];
  at += 2 + ID_BYTES * (payload[at] + 256 * payload[at + 1]);
  for (let tables = 0; at < payload.length && tables < MAX_TABLES; tables++) {
    const nameLength = payload[at];
    const count = payload[at + 1 + nameLength];
    const width = payload[at + 2 + nameLength] & ~LOWEST_BIT;
    if (nameLength === 0 || !(count > 0 && count <= MAX_ENTRIES) || !isWidth(width)) return false;
    at += 3 + nameLength + count * entryBytes(width);
  }
  return at === payload.length;
}

/** Reads three initials, less any blanks after them. */
export function readInitials(reader: ByteReader): string {
  return printable(String.fromCharCode(reader.byte(), reader.byte(), reader.byte())).trimEnd();
}

/** One game's score tables, its extra record, and which of its games have ended. */
export class ScoreCard {
  record = 0;
  /** The identities of the games that have ended, the latest last. */
  ended: number[] = [];
  private tables: Table[] = [];

  /** Reads a card that `isScoreCard` accepts, or starts an empty one. */
  constructor(payload?: Uint8Array) {
    if (!payload?.length) return;
    const reader = new ByteReader(payload);
    this.record = reader.integer();
    for (let left = reader.uint16(); left > 0; left--) this.ended.push(reader.int32());
    while (reader.remaining > 0) {
      const name = reader.text();
      const count = reader.byte();
      const flags = reader.byte();
      const width = flags & ~LOWEST_BIT;
      this.tables.push({ name, isLowestBest: flags !== width, width, bytes: reader.bytes(count * entryBytes(width)) });
    }
  }

  /** The modes that have a table, as far as the card knows them. With these it can be read without its game. */
  get modes(): Mode[] {
    return this.tables.map(({ name, isLowestBest }) => ({
      id: name,
      name,
      ranking: { best: isLowestBest ? "lowest" : "highest" },
    }));
  }

  /** The best score of a mode. */
  best(mode: Mode): number | undefined {
    const table = this.tableOf(mode);
    if (table === undefined) return undefined;
    const { bytes, width } = table;
    const end = this.isReversed(table, mode) ? bytes.length : entryBytes(width);
    return new ByteReader(bytes.subarray(end - width, end)).integer(width);
  }

  /** A mode's table as it is shown, from the best down. */
  entries(mode: Mode): ScoreEntry[] {
    return this.allEntries(mode).slice(0, TABLE_SIZE);
  }

  /** A mode's table with its spare entries. */
  allEntries(mode: Mode): ScoreEntry[] {
    const table = this.tableOf(mode);
    const entries: ScoreEntry[] = [];
    if (table === undefined) return entries;
    for (const reader = new ByteReader(table.bytes); reader.remaining > 0; ) {
      entries.push({ id: reader.int32(), initials: readInitials(reader), score: reader.integer(table.width) });
    }
    return this.isReversed(table, mode) ? entries.reverse() : entries;
  }

  /** Replaces a mode's table with the best of some entries, and returns them all in order. Of two equals, the earlier leads. */
  rank(mode: Mode, entries: readonly ScoreEntry[]): ScoreEntry[] {
    const ranked: ScoreEntry[] = [];
    for (const entry of entries) {
      let place = ranked.length;
      while (place > 0 && isBetter(mode, entry.score, ranked[place - 1].score)) place--;
      ranked.splice(place, 0, entry);
    }
    this.setTable(mode, ranked.slice(0, MAX_ENTRIES));
    return ranked;
  }

  /** Notes that a game has ended. */
  end(id: number): void {
    if (!this.ended.includes(id)) this.ended.push(id);
  }

  /** Forgets what there is no room for: the lowest spare entries, and the games that ended longest ago. */
  trim({ spareEntries, endedGames }: Retention): void {
    this.ended = this.ended.slice(-endedGames);
    this.tables = this.tables.map((table) => ({
      ...table,
      bytes: table.bytes.subarray(0, (TABLE_SIZE + spareEntries) * entryBytes(table.width)),
    }));
  }

  /** The card as it is saved. One with nothing on it takes no bytes. */
  toBytes(): Uint8Array {
    if (this.record === 0 && this.ended.length === 0 && this.tables.length === 0) return new Uint8Array(0);
    const writer = new ByteWriter().integer(this.record).uint16(this.ended.length);
    for (const id of this.ended) writer.int32(id);
    for (const { name, isLowestBest, width, bytes } of this.tables) {
      writer.text(name).byte(bytes.length / entryBytes(width));
      writer.byte(isLowestBest ? width | LOWEST_BIT : width).bytes(bytes);
    }
    return writer.finish();
  }

  /** A mode's table, unless that is empty. */
  private tableOf(mode: Mode): Table | undefined {
    return this.tables.find((table) => table.name === mode.id);
  }

  /** Whether a table was put in order by something that took its mode to rank the other way. */
  private isReversed(table: Table, mode: Mode): boolean {
    return table.isLowestBest !== (mode.ranking?.best === "lowest");
  }

  /** Replaces a table with entries that are in order. An empty one is left off the card. */
  private setTable(mode: Mode, entries: readonly ScoreEntry[]): void {
    const old = this.tableOf(mode);
    if (entries.length === 0) {
      this.tables = this.tables.filter((table) => table !== old);
      return;
    }
    const width = Math.max(widthOf(entries[0].score), widthOf(entries[entries.length - 1].score));
    const writer = new ByteWriter();
    for (const { id, initials, score } of entries) {
      const letters = initials.padEnd(INITIALS_LENGTH);
      writer.int32(id);
      for (let index = 0; index < INITIALS_LENGTH; index++) writer.byte(letters.charCodeAt(index));
      writer.integer(score, width);
    }
    const table = { name: mode.id, isLowestBest: mode.ranking?.best === "lowest", width, bytes: writer.finish() };
    this.tables[old ? this.tables.indexOf(old) : this.tables.length] = table;
  }
}
