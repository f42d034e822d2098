import { listGameFiles } from "arcade/leftovers";
import { lifeOf, type StoredGame } from "arcade/saved-game";
import { SavedGames } from "arcade/saved-games";
import { isBetter, type ScoreCard, type ScoreEntry, UNSIGNED } from "arcade/score-card";
import { type ScoredGame, Scores } from "arcade/scores";
import { SETTINGS_FILE, Settings } from "arcade/settings";
import { upgradeCard } from "arcade/version-1";
import { CATALOGUE } from "catalogue";
import type { Mode } from "engine/game";
import { SaveFile, Saves } from "engine/saves";
import { BadFile } from "./json-file";
import { MemoryStore } from "./memory-store";
import { BROWSER_RETENTION } from "./retention";
import { isSameSave } from "./tab-guard";

/** Stored keys and their bytes. */
export type Keys = ReadonlyMap<string, Uint8Array>;

/** Says whether a file's unfinished game is taken. `ours` is the one that it would replace, if there is one. */
export type GameChooser = (gameId: string, ours: StoredGame | undefined, theirs: StoredGame) => boolean;

/** What became of one game's unfinished games. */
export type Fate = "taken" | "same" | "declined" | "theirs ended" | "ours ended";

/** Two browsers' saves as one. */
export interface Merger {
  readonly keys: Keys;
  /** By the game's id, wherever the file had an unfinished game or ended ours. */
  readonly fates: ReadonlyMap<string, Fate>;
  /** Whether a game now has an unfinished game. */
  hasSavedGame(gameId: string): boolean;
}

/** One browser's saves, opened on a copy. */
class Side {
  readonly store: MemoryStore;
  readonly saves: Saves;
  readonly scores: Scores;
  readonly savedGames: SavedGames;

  /** Copies some keys. */
  constructor(keys: Keys) {
    this.store = new MemoryStore(new Map(keys));
    this.saves = new Saves(this.store);
    this.scores = new Scores(this.saves, [], BROWSER_RETENTION);
    this.savedGames = new SavedGames(this.saves);
  }
}

/** Of two entries of one game, or one and none, the one that stands. Initials on either are kept. */
function reconcile(kept: ScoreEntry | undefined, other: ScoreEntry | undefined): ScoreEntry | undefined {
  return kept && other && kept.initials === UNSIGNED ? { ...kept, initials: other.initials } : kept;
}

/**
 * Adds their tables to our card, with one entry for each identity. `authority` names the card that knows better how a
 * game stands, if either does. Otherwise the better entry is the later.
 */
function mergeTables(
  ours: ScoreCard,
  theirs: ScoreCard,
  mode: Mode,
  authority: (id: number) => ScoreCard | undefined,
): void {
  const [ourEntries, theirEntries] = [ours, theirs].map((card) => card.allEntries(mode));
  const ids = new Set([...ourEntries, ...theirEntries].map(({ id }) => id));
  const entries = [...ids].flatMap((id) => {
    const [our, their] = [ourEntries, theirEntries].map((each) => each.find((entry) => entry.id === id));
    const isTheirsBetter = their !== undefined && (our === undefined || isBetter(mode, their.score, our.score));
    const winner = authority(id) ?? (isTheirsBetter ? theirs : ours);
    return (winner === ours ? reconcile(our, their) : reconcile(their, our)) ?? [];
  });
  ours.rank(mode, entries);
}

/** Adds what they have of one game to ours, and says what became of the unfinished games. */
function mergeGame(ours: Side, theirs: Side, game: ScoredGame, choose: GameChooser): Fate | undefined {
  for (const { saves, scores } of [ours, theirs]) upgradeCard(saves, scores, game);
  const [card, theirCard] = [ours, theirs].map(({ scores }) => scores.load(game));
  const [saved, theirSaved] = [ours, theirs].map(({ savedGames }) => savedGames.find(game.id));
  const ended = [...theirCard.ended.filter((id) => !card.ended.includes(id)), ...card.ended];
  const [ourLive, theirLive] = [saved, theirSaved].map((each) =>
    each && ended.includes(lifeOf(each)) ? undefined : each,
  );

  let fate: Fate | undefined;
  if (theirLive && isSameSave(ourLive, theirLive)) fate = "same";
  else if (theirLive) fate = choose(game.id, ourLive, theirLive) ? "taken" : "declined";
  else if (saved && !ourLive) fate = "ours ended";
  else if (theirSaved) fate = "theirs ended";
  if (theirLive && fate === "taken") ours.savedGames.put(game.id, theirLive);
  else if (saved && !ourLive) ours.savedGames.erase(game.id);

  const authority = (id: number): ScoreCard | undefined => {
    const [hasEnded, hasTheirsEnded] = [card, theirCard].map((each) => each.ended.includes(id));
    if (hasEnded !== hasTheirsEnded) return hasEnded ? card : theirCard;
    // A run stands in the table as it does in the save that is kept.
    if (hasEnded || fate === "same") return undefined;
    if (fate === "taken") return theirLive?.id === id ? theirCard : undefined;
    return ourLive?.id === id ? card : undefined;
  };
  for (const mode of new Map([...theirCard.modes, ...card.modes].map((each) => [each.id, each])).values()) {
    mergeTables(card, theirCard, game.modes.find(({ id }) => id === mode.id) ?? mode, authority);
  }
  card.ended = ended;
  card.record = Math.max(card.record, theirCard.record);
  ours.scores.save(game, card);
  ours.scores.raiseStars(game, theirs.scores.loadStars(game));
  return fate;
}

/** Takes their settings, if they have any. */
function mergeSettings(ours: Side, theirs: Side): void {
  if (new SaveFile(theirs.saves, SETTINGS_FILE).read() === undefined) return;
  const { sound, music, volume, brightness, initials, introduced } = new Settings(theirs.saves);
  new Settings(ours.saves).change((settings) => {
    Object.assign(settings, { sound, music, volume, brightness, initials });
    settings.introduced = [...new Set([...settings.introduced, ...introduced])];
  });
}

/**
 * Adds another browser's saves to ours, for every game that they have, installed or not. Tables are merged, and the
 * higher of each record is kept. It throws `BadFile` if the result could not be whole.
 */
export function mergeSaves(ourKeys: Keys, theirKeys: Keys, games: readonly ScoredGame[], choose: GameChooser): Merger {
  const [ours, theirs] = [new Side(ourKeys), new Side(theirKeys)];
  const fates = new Map<string, Fate>();
  for (const id of new Set(listGameFiles(theirs.saves).map((name) => name.slice(0, -1)))) {
    const game = [...games, ...CATALOGUE].find((each) => each.id === id) ?? { id, modes: [] };
    const fate = mergeGame(ours, theirs, game, choose);
    if (fate !== undefined) fates.set(id, fate);
  }
  mergeSettings(ours, theirs);
  if (ours.saves.problem !== undefined) throw new BadFile("a newer version of the arcade wrote this browser's saves");
  return { keys: ours.store.keys, fates, hasSavedGame: (id) => ours.savedGames.find(id) !== undefined };
}
