import { SavedGames } from "arcade/saved-games";
import type { ScoreEntry } from "arcade/score-card";
import { Scores } from "arcade/scores";
import { Settings } from "arcade/settings";
import { isSameBytes } from "engine/bytes";
import type { GameDefinition } from "engine/game";
import { isSound, SAVE_VERSION, Saves, versionOf } from "engine/saves";
import * as v from "valibot";
import { BadFile, parseJsonFile, strictFields } from "./json-file";
import { MemoryStore } from "./memory-store";
import { decodeAll, encodeAll, fromBase64, toBase64 } from "./replay";
import { BASE64, STORED_KEYS } from "./replay-file";

/** What a file of saves calls itself. */
export const SAVES_FORMAT = "rifle-range-saves";

const MAX_FILE_BYTES = 1 << 20;

/** Stored keys and their bytes. */
type Keys = ReadonlyMap<string, Uint8Array>;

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
  for (const [key, copy] of saves) {
    if (!isSound(copy)) throw new BadFile(`its "${key}" is damaged`);
    if (versionOf(copy) > SAVE_VERSION) throw new BadFile("a newer version of the arcade wrote it");
  }
  return { saves, world: file.world === undefined ? undefined : fromBase64(file.world) };
}

/** The entries of two tables. One that is in both counts once, so loading a file twice changes nothing. */
function union(ours: readonly ScoreEntry[], theirs: readonly ScoreEntry[]): ScoreEntry[] {
  const extra = [...theirs];
  for (const { initials, score } of ours) {
    const twin = extra.findIndex((entry) => entry.initials === initials && entry.score === score);
    if (twin >= 0) extra.splice(twin, 1);
  }
  return [...ours, ...extra];
}

/**
 * Adds another browser's saves to ours, and returns the keys that result. Tables are merged, and the higher of each
 * record is kept. Where both have an unfinished game, `mayReplace` says whether theirs takes the place of ours.
 */
export function mergeSaves(
  ourKeys: Keys,
  theirKeys: Keys,
  games: readonly GameDefinition[],
  mayReplace: (game: GameDefinition) => boolean,
): Keys {
  // A file of which we have neither copy is taken as it is. That also covers games that this build lacks.
  const isNew = (key: string): boolean => !["0", "1"].some((side) => ourKeys.has(key.slice(0, -1) + side));
  const store = new MemoryStore(new Map([...ourKeys, ...[...theirKeys].filter(([key]) => isNew(key))]));
  const [ours, theirs] = [store, new MemoryStore(new Map(theirKeys))].map((each) => {
    const saves = new Saves(each);
    return { scores: new Scores(saves, games), savedGames: new SavedGames(saves), settings: new Settings(saves) };
  });
  for (const game of games) {
    const [card, theirCard] = [ours.scores.load(game), theirs.scores.load(game)];
    const [saved, theirSaved] = [ours.savedGames.load(game), theirs.savedGames.load(game)];
    if (theirSaved && !isSameBytes(saved?.bytes, theirSaved.bytes) && (!saved || mayReplace(game))) {
      ours.savedGames.save(game, theirSaved.mode, theirSaved.bytes);
      card.savedGameEntry = theirCard.savedGameEntry;
    }
    for (const mode of game.modes) card.rank(mode, union(card.entries(mode), theirCard.entries(mode)));
    card.record = Math.max(card.record, theirCard.record);
    ours.scores.save(game, card);
    ours.scores.raiseStars(game, theirs.scores.loadStars(game));
  }
  ours.settings.change((settings) => {
    const introduced = [...new Set([...settings.introduced, ...theirs.settings.introduced])];
    const { sound, music, volume, brightness, initials } = theirs.settings;
    Object.assign(settings, { sound, music, volume, brightness, initials, introduced });
  });
  return store.keys;
}
