import type { GameDefinition } from "engine/game";
import { Handheld } from "sim/headless/handheld";
import { MemoryStore } from "sim/soft/memory-store";

/** Long enough for any game to finish loading in slices. */
const LOADING_TICKS = 240;

/** Everything that the arcade has promised to keep, as text that can be compared. */
function promised({ arcade: { shell } }: Handheld): string {
  const { sound, music, frameMeter, brightness, lastGame, initials, introduced } = shell.settings;
  const cards = shell.games.map((game) => [shell.scores.best[game.id], ...shell.scores.load(game).toBytes()]);
  return JSON.stringify([sound, music, frameMeter, brightness, lastGame, initials, introduced, cards]);
}

/** Throws unless a game's save opens. It tries on a copy, less the mark that an interrupted opening leaves. */
function checkContinues(game: GameDefinition, store: MemoryStore): void {
  const keys = new Map([...store.keys].filter(([key]) => !key.startsWith("opening.")));
  const copy = new Handheld({ game: game.id, continue: true, store: new MemoryStore(keys), blind: true });
  if (copy.run(LOADING_TICKS).screen === "notice") throw new Error(`the save of ${game.id} cannot be continued`);
}

/** Cuts the power, and throws if a score, a setting or a paused game is lost. */
export function cutPowerAndCheck(handheld: Handheld): void {
  const before = promised(handheld);
  const session = handheld.arcade.session;
  // A game that is decided may still be paused while it shows how it ended, but its save is gone.
  const hasEnded = session?.bookkeeper.isDecided && session.bookkeeper.lastSaved === undefined;
  const wasPausedWithSave =
    handheld.screen === "pause" && !hasEnded && session?.game.revision && session.game.save?.(0);
  handheld.cutPower();
  if (promised(handheld) !== before) throw new Error("a power cut lost a score or a setting");
  if (session === undefined) return;
  const { definition } = session;
  if (handheld.arcade.shell.savedGames.load(definition) !== undefined) checkContinues(definition, handheld.store);
  else if (wasPausedWithSave) throw new Error(`a power cut lost a paused game of ${definition.id}`);
}
