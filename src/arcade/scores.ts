import type { GameDefinition } from "engine/game";
import { SaveFile, type Saves } from "engine/saves";
import { CARD, STARS } from "./file-names";
import { formatScore, isScoreCard, type Retention, ScoreCard } from "./score-card";

/** The most stars that a game may keep. */
export const MAX_STARS = 64;

/** Enough for a handheld, where a table has one game in progress at a time, and no older saves can be brought in. */
export const HANDHELD_RETENTION: Retention = Object.freeze({ spareEntries: 1, endedGames: 2, listsEveryEnding: false });

/** What is needed of a game to keep its scores. One that is not installed has an id, and no modes. */
export type ScoredGame = Pick<GameDefinition, "id" | "modes">;

/** Whether some bytes can be a game's stars. */
function isStars(payload: Uint8Array): boolean {
  return payload.length <= MAX_STARS;
}

/** Every game's scores, records and stars. Only the best of each stays in memory. */
export class Scores {
  /** Each game's best score, from the first of its modes that has one. */
  readonly best: Record<string, number | undefined> = {};
  /** The same, as the launcher writes it. */
  readonly bestText: Record<string, string | undefined> = {};
  /** Each game's extra record, if it has set one. */
  readonly records: Record<string, number | undefined> = {};

  /** Reads the best score of every game. */
  constructor(
    private readonly saves: Saves,
    readonly games: readonly ScoredGame[],
    readonly retention: Retention = HANDHELD_RETENTION,
  ) {
    this.reload();
  }

  /** Reads the best score of every game again. */
  reload(): void {
    for (const game of this.games) this.noteBest(game, this.load(game));
  }

  /** Reads a game's card. */
  load(game: ScoredGame): ScoreCard {
    return readCard(this.saves, game.id);
  }

  /** Stores a game's card. Returns false if that failed. */
  save(game: ScoredGame, card: ScoreCard): boolean {
    card.trim(this.retention);
    this.noteBest(game, card);
    return cardFile(this.saves, game.id).keep(card.toBytes());
  }

  /** The best of each of a game's stars. */
  loadStars(game: ScoredGame): number[] {
    return Array.from(this.starsFile(game).read() ?? []);
  }

  /** Keeps whichever of some stars are the best so far. Returns false if that failed. */
  raiseStars(game: ScoredGame, stars: readonly number[]): boolean {
    if (stars.length > MAX_STARS) throw new Error(`${game.id} has more than ${MAX_STARS} stars`);
    const best = this.loadStars(game);
    stars.forEach((count, index) => {
      best[index] = Math.max(count, best[index] ?? 0);
    });
    while (best.at(-1) === 0) best.pop();
    return this.starsFile(game).keep(Uint8Array.from(best));
  }

  /** Forgets a game's scores, record and stars. Returns false if any could not be erased, and those stay. */
  erase(game: ScoredGame): boolean {
    const blank = new ScoreCard();
    // A game that has ended stays so.
    blank.ended = this.load(game).ended;
    const isCardErased = cardFile(this.saves, game.id).write(blank.toBytes());
    if (isCardErased) this.noteBest(game, blank);
    return this.starsFile(game).erase() && isCardErased;
  }

  /** The file of a game's stars. */
  private starsFile(game: ScoredGame): SaveFile {
    return new SaveFile(this.saves, game.id + STARS, isStars);
  }

  /** Remembers the best score and the record on a card. */
  private noteBest(game: ScoredGame, card: ScoreCard): void {
    for (const table of [this.best, this.bestText, this.records]) delete table[game.id];
    if (card.record > 0) this.records[game.id] = card.record;
    for (const mode of game.modes) {
      const score = card.best(mode);
      if (score === undefined) continue;
      this.best[game.id] = score;
      this.bestText[game.id] = formatScore(mode, score);
      return;
    }
  }
}

/** The file of a game's card. */
function cardFile(saves: Saves, gameId: string): SaveFile {
  return new SaveFile(saves, gameId + CARD, isScoreCard);
}

/** Reads the card of the game with an id. */
export function readCard(saves: Saves, gameId: string): ScoreCard {
  return new ScoreCard(cardFile(saves, gameId).read());
}
