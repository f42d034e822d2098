import { ByteReader, ByteWriter } from "engine/bytes";
import type { GameDefinition, Mode } from "engine/game";
import { SaveFile, type Saves } from "engine/saves";

/** A game that was left unfinished. */
export interface SavedGame {
  readonly mode: Mode;
  readonly bytes: Uint8Array;
}

/** Whether a payload starts with a whole text. */
function startsWithText(payload: Uint8Array): boolean {
  return payload.length > payload[0];
}

/** Whether games in a mode are saved, and so replace the saved game. */
export function isSavedMode(game: GameDefinition, mode: Mode): boolean {
  return game.saveBytes !== undefined && !mode.isUnsaved;
}

/** The unfinished games, one for each game that can be continued. */
export class SavedGames {
  /** Names the game whose save is being opened, for as long as that takes. */
  private readonly opening: SaveFile;

  /** Keeps them in the saves. */
  constructor(private readonly saves: Saves) {
    this.opening = new SaveFile(saves, "opening.", startsWithText);
  }

  /** A game's unfinished game, if it has one in a mode that still exists. */
  load(game: GameDefinition): SavedGame | undefined {
    const payload = game.saveBytes === undefined ? undefined : this.fileOf(game).read();
    if (payload === undefined) return undefined;
    const reader = new ByteReader(payload);
    const id = reader.text();
    const mode = game.modes.find((each) => each.id === id);
    return mode && { mode, bytes: reader.bytes(reader.remaining) };
  }

  /** Stores an unfinished game. Returns false if that failed. */
  save(game: GameDefinition, mode: Mode, bytes: Uint8Array): boolean {
    if (bytes.length > (game.saveBytes ?? 0)) throw new Error(`${game.id} saved more than its saveBytes`);
    return this.fileOf(game).write(new ByteWriter().text(mode.id).bytes(bytes).finish());
  }

  /** Forgets a game's unfinished game. Returns false if that failed. */
  erase(game: GameDefinition): boolean {
    return this.fileOf(game).erase();
  }

  /**
   * Marks that a save is about to be opened. A full heap restarts the device with no exception to
   * catch, so a mark that is still there next time is a sign that the save was the cause.
   */
  markOpening(game: GameDefinition): void {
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

  /** The file of a game's unfinished game. */
  private fileOf(game: GameDefinition): SaveFile {
    return new SaveFile(this.saves, `${game.id}+`, startsWithText);
  }
}
