import { MAX_PROGRESS_LENGTH } from "arcade/bookkeeper";
import { ENTRY_BYTES, storageBytesOf } from "arcade/leftovers";
import { SavedGames } from "arcade/saved-games";
import { ScoreCard, TABLE_SIZE } from "arcade/score-card";
import { HANDHELD_RETENTION, MAX_STARS, Scores } from "arcade/scores";
import { Settings } from "arcade/settings";
import { CATALOGUE } from "catalogue";
import type { GameDefinition } from "engine/game";
import { SaveFile, Saves } from "engine/saves";
import { LEVELS } from "games/rifle-range/gallery/levels";
import { MemoryStore } from "sim/soft/memory-store";
import { UserError } from "tools/system/user-error";

/**
 * What the storage holds. It has six pages of 126 entries. One page stays empty for tidying up, the domain's name takes
 * an entry, and a value that is split over the end of a page takes one more.
 */
export const STORAGE_BYTES = (5 * 126 - 1 - 5) * ENTRY_BYTES;

/** More than the board's own settings take, with a calibration. */
const BOARD_SETTINGS_BYTES = 26;

/** The most that a game may reach. A built-in game's score is a 32-bit integer, and only the Gallery has stars. */
function limitsOf(game: GameDefinition): { score: number; record: number; stars: number } {
  const isAdded = !CATALOGUE.includes(game);
  const score = isAdded ? Number.MAX_SAFE_INTEGER : 2 ** 31 - 1;
  const builtInStars = game.id === "rifle-range" ? LEVELS.length : 0;
  return { score, record: isAdded || game.recordName ? score : 0, stars: isAdded ? MAX_STARS : builtInStars };
}

/** Whichever of some things has the longest id. */
function longest<T extends { id: string }>(items: readonly T[]): T {
  return items.toSorted((first, second) => second.id.length - first.id.length)[0];
}

/** Stores all that a game can, at its longest. Each `copy` writes different bytes. */
function fillGame(saves: Saves, game: GameDefinition, copy: number): void {
  const { score, record, stars } = limitsOf(game);
  const { spareEntries, endedGames } = HANDHELD_RETENTION;
  const scores = new Scores(saves, []);
  const card = new ScoreCard();
  const entries = Array.from({ length: TABLE_SIZE + spareEntries }, (_, id) => ({ id, initials: "MAX", score }));
  for (const mode of game.modes) if (mode.ranking) card.rank(mode, entries);
  card.record = record;
  for (let id = 0; id < endedGames; id++) card.end(id + copy);
  scores.save(game, card);
  scores.raiseStars(game, Array(stars).fill(copy));
  if (game.saveBytes === undefined) return;
  const label = { id: -1, isUnranked: false, score, progress: "x".repeat(MAX_PROGRESS_LENGTH) };
  new SavedGames(saves).save(game, longest(game.modes), new Uint8Array(game.saveBytes).fill(copy), label);
}

/** The most that the saves of some games, and the arcade's own, can take of the device's storage. */
export function mostSavesBytes(games: readonly GameDefinition[]): number {
  const store = new MemoryStore();
  const saves = new Saves(store);
  for (const copy of [1, 2]) {
    const changes = { introduced: games.map(({ id }) => id), lastGame: longest(games).id, volume: copy };
    new Settings(saves).change((settings) => Object.assign(settings, changes));
    new SavedGames(saves).markOpening({ id: `${copy}`.repeat(longest(games).id.length) });
    new SaveFile(saves, "board.").write(new Uint8Array(BOARD_SETTINGS_BYTES).fill(copy));
    for (const game of games) fillGame(saves, game, copy);
  }
  return [...store.keys.values()].map(storageBytesOf).reduce((sum, size) => sum + size);
}

/** The most that one more game adds to the saves of the built-in ones. */
export function mostSavesBytesOf(game: GameDefinition): number {
  return mostSavesBytes([...CATALOGUE, game]) - mostSavesBytes(CATALOGUE);
}

/** Throws unless the device's storage can hold all the saves of some games at once. */
export function requireRoomForSaves(games: readonly GameDefinition[]): void {
  const needed = mostSavesBytes(games);
  if (needed <= STORAGE_BYTES) return;
  const savers = games.filter(({ saveBytes }) => saveBytes !== undefined);
  const largest = savers.toSorted((first, second) => (second.saveBytes ?? 0) - (first.saveBytes ?? 0)).slice(0, 4);
  const sizes = largest.map(({ id, saveBytes }) => `${id} ${saveBytes}`).join(", ");
  throw new UserError(
    `The saves of these games cannot all fit: they need up to ${needed} bytes, and the board's storage holds ${STORAGE_BYTES}. ` +
      `Leave out a game (--games chooses the built-in ones)${sizes && `, or lower a saveBytes (${sizes})`}.`,
  );
}
