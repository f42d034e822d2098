import { ByteReader, ByteWriter } from "engine/bytes";
import type { GameDefinition, Mode } from "engine/game";
import type { Saves } from "engine/saves";

/** Names the game whose save is being opened, for as long as that takes. */
const OPENING_RECORD = "opening.";

/** A game that was left unfinished. */
export interface SavedGame {
  readonly mode: Mode;
  readonly bytes: Uint8Array;
}

/** The name of a game's record of the game in progress. */
function recordName(game: GameDefinition): string {
  return `${game.id}+`;
}

/** The unfinished games, one for each game that can be continued. */
export class Progress {
  /** Keeps them in the saves. */
  constructor(private readonly saves: Saves) {}

  /** A game's unfinished game, if it has one in a mode that still exists. */
  load(game: GameDefinition): SavedGame | undefined {
    const payload = game.saveBytes === undefined ? undefined : this.saves.read(recordName(game));
    if (payload === undefined || payload.length <= payload[0]) return undefined;
    const reader = new ByteReader(payload);
    const id = reader.text();
    const mode = game.modes.find((each) => each.id === id);
    return mode && { mode, bytes: reader.bytes(reader.remaining) };
  }

  /** Stores an unfinished game. */
  save(game: GameDefinition, mode: Mode, bytes: Uint8Array): void {
    if (bytes.length > (game.saveBytes ?? 0)) throw new Error(`${game.id} saved more than its saveBytes`);
    this.saves.write(recordName(game), new ByteWriter().text(mode.id).bytes(bytes).finish());
  }

  /** Forgets a game's unfinished game. */
  erase(game: GameDefinition): void {
    this.saves.erase(recordName(game));
  }

  /**
   * Marks that a save is about to be opened. A full heap restarts the device with no exception to
   * catch, so a mark that is still there next time is the only sign that the save was the cause.
   */
  markOpening(game: GameDefinition): void {
    this.saves.write(OPENING_RECORD, new ByteWriter().text(game.id).finish());
  }

  /** Marks that no save is being opened. */
  clearOpening(): void {
    this.saves.erase(OPENING_RECORD);
  }

  /** Whether the last try at opening this game's save never finished. */
  failedToOpen(game: GameDefinition): boolean {
    const payload = this.saves.read(OPENING_RECORD);
    return payload !== undefined && payload.length > payload[0] && new ByteReader(payload).text() === game.id;
  }
}
