// Opens the saves of version 1, which had no identities. Each game is given one that follows from what was stored, so
// that the same game gets the same one in every browser and file.
import { ByteReader } from "engine/bytes";
import type { Mode } from "engine/game";
import { SaveFile, type Saves } from "engine/saves";
import { stir } from "./identity";
import { type StoredGame, savedGameFile } from "./saved-game";
import { INITIALS_LENGTH, MAX_TABLES, readInitials, type ScoreEntry, TABLE_SIZE } from "./score-card";
import type { ScoredGame, Scores } from "./scores";

/** A card's name ended as the arcade's own files do. */
export const VERSION_1_CARD = ".";

const RECORD_BYTES = 4;
const ENTRY_BYTES = INITIALS_LENGTH + 4;

/** The name of a table of one: a copy of the entry that the saved game had earned so far. */
const SAVED_GAME_TABLE = "+";

/** Where a saved run of the Gallery has its figures. */
const GALLERY = Object.freeze({ game: "rifle-range", seedEnd: 5, playerBytes: 11, clearedAt: 9, stages: 16 });

/** An entry with no identity. */
type Line = Omit<ScoreEntry, "id">;

/** An identity made from a text and some numbers. */
function identify(text: string, numbers: ArrayLike<number>): number {
  let hash = 1;
  for (let index = 0; index < text.length; index++) hash = stir(hash, text.charCodeAt(index));
  for (let index = 0; index < numbers.length; index++) hash = stir(hash, numbers[index]);
  return hash;
}

/** Reads a saved game. A Gallery run is known by its seed, and any other game by all of its bytes. */
export function readVersion1Game(gameId: string, payload: Uint8Array): StoredGame {
  const reader = new ByteReader(payload);
  const modeId = reader.text();
  const bytes = reader.bytes(reader.remaining);
  const isRun = gameId === GALLERY.game;
  const id = identify(modeId, isRun ? bytes.subarray(0, GALLERY.seedEnd) : bytes);
  const stored = { modeId, bytes, id, isUnranked: false, score: undefined, progress: "" };
  const player = bytes.subarray(GALLERY.seedEnd);
  if (!isRun || player.length !== GALLERY.playerBytes) return stored;
  const progress = `Stage ${player[GALLERY.clearedAt] + 1} of ${GALLERY.stages}`;
  return { ...stored, score: new ByteReader(player).int32(), progress };
}

/** Whether some bytes are a whole card. The arcade's own files never are, since a table is named as a mode is. */
function isCard(payload: Uint8Array, version: number): boolean {
  if (version !== 1) return false;
  let at = RECORD_BYTES;
  for (let tables = 0; at < payload.length && tables < MAX_TABLES; tables++) {
    const nameLength = payload[at];
    const count = payload[at + 1 + nameLength];
    if (nameLength === 0 || payload[at + 1] < SAVED_GAME_TABLE.charCodeAt(0)) return false;
    if (!(count > 0 && count <= TABLE_SIZE)) return false;
    at += 2 + nameLength + count * ENTRY_BYTES;
  }
  return at === payload.length;
}

/** The file of a game's card. */
export function version1CardFile(saves: Saves, gameId: string): SaveFile {
  return new SaveFile(saves, gameId + VERSION_1_CARD, isCard);
}

/** Reads the tables that follow a card's record. */
function readTables(reader: ByteReader): { name: string; lines: Line[] }[] {
  const tables = [];
  while (reader.remaining > 0) {
    const name = reader.text();
    const readLine = (): Line => ({ initials: readInitials(reader), score: reader.int32() });
    tables.push({ name, lines: Array.from({ length: reader.byte() }, readLine) });
  }
  return tables;
}

/** The game that a card's `+` table speaks of. If that has ended, the copy from before its erasing still names it. */
function findSavedGame(saves: Saves, gameId: string): (StoredGame & { hasEnded: boolean }) | undefined {
  const file = savedGameFile(saves, gameId);
  const current = file.open();
  const hasEnded = current?.payload.length === 0;
  const copy = hasEnded ? file.openEarlier() : current;
  if (copy?.version !== 1 || copy.payload.length === 0) return undefined;
  return { ...readVersion1Game(gameId, copy.payload), hasEnded };
}

/** The mode of a table. That of a game which is not installed is guessed from its order. */
function modeOf(game: ScoredGame, name: string, lines: readonly Line[]): Mode {
  const best = lines[0].score < lines[lines.length - 1].score ? "lowest" : "highest";
  return game.modes.find((mode) => mode.id === name) ?? { id: name, name, ranking: { best } };
}

/** Whether two entries look alike. */
function isAlike(line: Line, other: Line | undefined): boolean {
  return line.score === other?.score && line.initials === other.initials;
}

/** Moves a game's card into today's file, and then frees its room. After a power cut it is safe to do again. */
export function upgradeCard(saves: Saves, scores: Scores, game: ScoredGame): void {
  const file = version1CardFile(saves, game.id);
  const payload = file.read();
  if (payload === undefined) return;
  const reader = new ByteReader(payload);
  const card = scores.load(game);
  card.record = Math.max(card.record, reader.int32());
  const tables = readTables(reader);
  const earned = tables.find(({ name }) => name === SAVED_GAME_TABLE)?.lines[0];
  const saved = earned && findSavedGame(saves, game.id);
  if (saved?.hasEnded) card.end(saved.id);
  for (const { name, lines } of tables) {
    if (name === SAVED_GAME_TABLE) continue;
    const mode = modeOf(game, name, lines);
    const savedPlace = name === saved?.modeId ? lines.findLastIndex((line) => isAlike(line, earned)) : -1;
    const entries = card.allEntries(mode);
    lines.forEach((line, place) => {
      const twinsAbove = lines.slice(0, place).filter((each) => isAlike(each, line)).length;
      const id = saved && place === savedPlace ? saved.id : identify(name + line.initials, [line.score, twinsAbove]);
      // A table of the highest took no score below 1, so a negative one had overflowed.
      const score = mode.ranking?.best === "highest" && game.modes.includes(mode) ? line.score >>> 0 : line.score;
      if (!entries.some((entry) => entry.id === id)) entries.push({ id, initials: line.initials, score });
    });
    card.rank(mode, entries);
  }
  if (scores.save(game, card)) file.remove();
}
