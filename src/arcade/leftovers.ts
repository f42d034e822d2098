import type { GameDefinition } from "engine/game";
import { SaveFile, type Saves, type Store } from "engine/saves";
import { GAME_ENDINGS } from "./file-names";
import { VERSION_1_CARD, version1CardFile } from "./version-1";

/** A board's storage is written in entries of this size. */
export const ENTRY_BYTES = 32;

/** What a value takes of a board's storage: an index entry, a header entry, and its data in whole entries. */
export function storageBytesOf({ length }: Uint8Array): number {
  return ENTRY_BYTES * (2 + Math.ceil(length / ENTRY_BYTES));
}

/** The stored files that belong to games, and not to the arcade. Each name is a game's id and one character more. */
export function listGameFiles(saves: Saves): string[] {
  return saves.listFiles().filter((name) => {
    const ending = name.slice(-1);
    if (ending === VERSION_1_CARD) return version1CardFile(saves, name.slice(0, -1)).read() !== undefined;
    return GAME_ENDINGS.includes(ending);
  });
}

/** What is still stored of games that are no longer installed. */
export class Leftovers {
  private readonly files: readonly string[];
  /** The ids of those games. */
  readonly ids: string[] = [];

  /** Looks through the saves for games other than these. */
  constructor(
    private readonly saves: Saves,
    games: readonly Pick<GameDefinition, "id">[],
  ) {
    this.files = listGameFiles(saves).filter((name) => !games.some(({ id }) => id === name.slice(0, -1)));
    for (const name of this.files) if (!this.ids.includes(name.slice(0, -1))) this.ids.push(name.slice(0, -1));
  }

  /** What it all takes of a board's storage. Each key is a file's name, and one character for the copy. */
  storageBytes(store: Store): number {
    const keys = this.files.length === 0 ? [] : store.list().filter((key) => this.files.includes(key.slice(0, -1)));
    return keys.reduce((sum, key) => sum + storageBytesOf(store.get(key) ?? new Uint8Array(0)), 0);
  }

  /** Deletes it all, to free its room. Returns false if any of it stays. */
  erase(): boolean {
    return this.files.filter((name) => !new SaveFile(this.saves, name).remove()).length === 0;
  }
}
