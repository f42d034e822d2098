import { ByteReader, ByteWriter } from "engine/bytes";
import type { GameDefinition, Mode } from "engine/game";
import { SaveFile, type Saves } from "engine/saves";
import { printable } from "engine/text";
import { arcadeFile } from "./file-names";
import {
  lifeOf,
  readStoredGame,
  type SaveLabel,
  type StoredGame,
  savedGameFile,
  startsWithText,
  writeStoredGame,
} from "./saved-game";
import { formatScore } from "./score-card";
import { readCard } from "./scores";
import { readVersion1Game } from "./version-1";

export const OPENING_FILE = arcadeFile("opening");

/** The label of a save of which nothing is known. */
const BLANK_LABEL: SaveLabel = Object.freeze({ id: 0, isUnranked: false, score: undefined, progress: "" });

/** A game that was left unfinished, in a mode that exists. */
export interface SavedGame extends StoredGame {
  readonly mode: Mode;
}

/** Whether games in a mode are saved, and so replace the saved game. */
export function isSavedMode(game: GameDefinition, mode: Mode): boolean {
  return game.saveBytes !== undefined && !mode.isUnsaved;
}

/** A saved game's mode, and then whatever is known of its progress and its score. */
export function describeSavedGame(game: Pick<GameDefinition, "pace">, { mode, progress, score }: SavedGame): string[] {
  const parts = progress ? [mode.name, printable(progress)] : [mode.name];
  if (score === undefined) return parts;
  // A board game that ranks the highest is ranked by how it ends, which is not in the unit of its score so far.
  const hasUnit = game.pace === "action" || mode.ranking?.best === "lowest";
  return [...parts, `Score ${hasUnit ? formatScore(mode, score) : score}`];
}

/** The unfinished games, one for each game that can be continued. */
export class SavedGames {
  /** Names the game whose save is being opened, for as long as that takes. */
  private readonly opening: SaveFile;

  /** Keeps them in the saves. */
  constructor(private readonly saves: Saves) {
    this.opening = new SaveFile(saves, OPENING_FILE, startsWithText);
  }

  /** A game's unfinished game, if it has one in a mode that still exists. */
  load(game: GameDefinition): SavedGame | undefined {
    const stored = game.saveBytes === undefined ? undefined : this.find(game.id);
    const mode = game.modes.find((each) => each.id === stored?.modeId);
    return stored && mode && { ...stored, mode };
  }

  /** The unfinished game that is stored under a game's id. One that its card says has ended does not count. */
  find(gameId: string): StoredGame | undefined {
    const copy = savedGameFile(this.saves, gameId).open();
    if (!copy?.payload.length) return undefined;
    const stored = copy.version === 1 ? readVersion1Game(gameId, copy.payload) : readStoredGame(copy.payload);
    return readCard(this.saves, gameId).ended.includes(lifeOf(stored)) ? undefined : stored;
  }

  /** Stores an unfinished game, and returns it as it is stored. */
  save(game: GameDefinition, mode: Mode, bytes: Uint8Array, label: SaveLabel = BLANK_LABEL): StoredGame {
    if (bytes.length > (game.saveBytes ?? 0)) throw new Error(`${game.id} saved more than its saveBytes`);
    const stored = { ...label, modeId: mode.id, bytes: bytes.slice() };
    this.put(game.id, stored);
    return stored;
  }

  /** Stores an unfinished game under a game's id. */
  put(gameId: string, stored: StoredGame): void {
    savedGameFile(this.saves, gameId).keep(writeStoredGame(stored));
  }

  /** Forgets the unfinished game under a game's id. */
  erase(gameId: string): void {
    savedGameFile(this.saves, gameId).keep(new Uint8Array(0));
  }

  /**
   * Marks that a save is about to be opened. A full heap restarts the device with no exception to
   * catch, so a mark that is still there next time is a sign that the save was the cause.
   */
  markOpening(game: Pick<GameDefinition, "id">): void {
    this.opening.write(new ByteWriter().text(game.id).finish());
  }

  /** Marks that no save is being opened. */
  clearOpening(): void {
    this.opening.erase();
  }

  /** Whether the last try at opening this game's save never finished. */
  failedToOpen(game: GameDefinition): boolean {
    const payload = this.opening.read();
    return payload !== undefined && new ByteReader(payload).text() === game.id;
  }
}
