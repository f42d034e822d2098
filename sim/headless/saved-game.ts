import { SavedGames } from "arcade/saved-games";
import type { GameDefinition } from "engine/game";
import { Saves } from "engine/saves";
import { MemoryStore } from "sim/soft/memory-store";

/** A store that holds some bytes as a game's unfinished game. */
export function storeWithSave(game: GameDefinition, mode: string, bytes: Uint8Array): MemoryStore {
  const store = new MemoryStore();
  new SavedGames(new Saves(store)).save(game, { id: mode, name: mode }, bytes);
  return store;
}
