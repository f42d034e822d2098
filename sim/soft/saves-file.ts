import { isSound, SAVE_VERSION, SaveFile, Saves, versionOf } from "engine/saves";
import * as v from "valibot";
import { BadFile, parseJsonFile, strictFields } from "./json-file";
import { MemoryStore } from "./memory-store";
import type { Keys } from "./merge-saves";
import { decodeAll, encodeAll, fromBase64, toBase64 } from "./replay";
import { BASE64, STORED_KEYS } from "./replay-file";

/** What a file of saves calls itself. */
export const SAVES_FORMAT = "rifle-range-saves";

const MAX_FILE_BYTES = 1 << 20;

/** Everything that a browser has stored. */
export interface SavesFile {
  readonly saves: Keys;
  /** The world file in use, without which its saved game could not be continued. */
  readonly world?: Uint8Array;
}

const SHAPE = strictFields("a file of saves", {
  format: v.literal(SAVES_FORMAT, `must be "${SAVES_FORMAT}"`),
  saves: STORED_KEYS,
  world: v.optional(BASE64),
});

/** Some stored keys, with the payloads that the store would not take written in as well. */
export function withHeld(keys: Keys, { held }: Saves): Keys {
  const store = new MemoryStore(new Map(keys));
  for (const [name, payload] of Object.entries(held)) if (payload) new SaveFile(new Saves(store), name).write(payload);
  return store.keys;
}

/** The text of a file of saves. A damaged copy is left out. */
export function formatSavesFile({ saves, world }: SavesFile): string {
  const sound = new Map([...saves].filter(([, copy]) => isSound(copy)));
  const file = { format: SAVES_FORMAT, saves: encodeAll(sound) ?? {}, world: world && toBase64(world) };
  return `${JSON.stringify(file, undefined, 1)}\n`;
}

/** Reads a file of saves, or throws `BadFile` unless all of it is sound. */
export function parseSavesFile(bytes: Uint8Array): SavesFile {
  const file = parseJsonFile(bytes, SHAPE, MAX_FILE_BYTES);
  const saves = new Map(Object.entries(decodeAll(file.saves)));
  if (saves.size === 0) throw new BadFile("it holds no saves");
  for (const [key, copy] of saves) {
    if (!isSound(copy)) throw new BadFile(`its "${key}" is damaged`);
    if (versionOf(copy) > SAVE_VERSION) throw new BadFile("a newer version of the arcade wrote it");
  }
  return { saves, world: file.world === undefined ? undefined : fromBase64(file.world) };
}
