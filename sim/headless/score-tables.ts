import { nameOf } from "arcade/score-card";
import { readCard } from "arcade/scores";
import type { GameDefinition } from "engine/game";
import { Saves } from "engine/saves";
import { MemoryStore } from "sim/soft/memory-store";

/** A game's tables as they are shown, by mode. */
type Tables = Record<string, { initials: string; score: number }[]>;

/** Every table that has an entry in some stored keys, by game. */
export function tablesIn(
  keys: ReadonlyMap<string, Uint8Array>,
  games: readonly GameDefinition[],
): Record<string, Tables> {
  const saves = new Saves(new MemoryStore(new Map(keys)));
  const cards = games.flatMap(({ id, modes }) => {
    const card = readCard(saves, id);
    const tables = modes.flatMap((mode) => {
      const lines = card.entries(mode).map((entry) => ({ initials: nameOf(entry), score: entry.score }));
      return lines.length > 0 ? [[mode.id, lines] as const] : [];
    });
    return tables.length > 0 ? [[id, Object.fromEntries(tables)] as const] : [];
  });
  return Object.fromEntries(cards);
}
