import type { GameDefinition } from "engine/game";
import { SaveFile, type Saves } from "engine/saves";
import { formatScore, isScoreCard, ScoreCard } from "./score-card";

/** The most stars that a game may keep. */
const MAX_STARS = 64;

/** The endings of the names of a game's two files. */
const CARD = ".";
const STARS = "=";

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
  /** What the store would not take, by file, so that scores still last until the power goes. */
  private readonly unsaved: Record<string, Uint8Array | undefined> = {};

  /** Reads the best score of every game. */
  constructor(
    private readonly saves: Saves,
    private readonly games: readonly GameDefinition[],
  ) {
    this.reload();
  }

  /** Reads the best score of every game again. */
  reload(): void {
    for (const game of this.games) this.noteBest(game, this.load(game));
  }

  /** Reads a game's card. */
  load(game: GameDefinition): ScoreCard {
    return new ScoreCard(this.unsaved[game.id + CARD] ?? this.fileOf(game, CARD).read());
  }

  /** Stores a game's card. Returns false if that failed. */
  save(game: GameDefinition, card: ScoreCard): boolean {
    this.noteBest(game, card);
    return this.store(game, CARD, card.toBytes());
  }

  /** The best of each of a game's stars. */
  loadStars(game: GameDefinition): number[] {
    return Array.from(this.unsaved[game.id + STARS] ?? this.fileOf(game, STARS).read() ?? []);
  }

  /** Keeps whichever of some stars are the best so far. Returns false if that failed. */
  raiseStars(game: GameDefinition, stars: readonly number[]): boolean {
    if (stars.length > MAX_STARS) throw new Error(`${game.id} has more than ${MAX_STARS} stars`);
    const best = this.loadStars(game);
    stars.forEach((count, index) => {
      best[index] = Math.max(count, best[index] ?? 0);
    });
    while (best.at(-1) === 0) best.pop();
    return this.store(game, STARS, Uint8Array.from(best));
  }

  /** Forgets every score, record and star. Returns false if any could not be erased, and those stay. */
  eraseAll(): boolean {
    let isErased = true;
    for (const game of this.games) {
      for (const ending of [CARD, STARS]) {
        if (this.fileOf(game, ending).erase()) delete this.unsaved[game.id + ending];
        else isErased = false;
      }
    }
    this.reload();
    return isErased;
  }

  /** One of a game's two files. */
  private fileOf(game: GameDefinition, ending: string): SaveFile {
    return new SaveFile(this.saves, game.id + ending, ending === CARD ? isScoreCard : isStars);
  }

  /** Writes a payload, and holds on to it if that fails. */
  private store(game: GameDefinition, ending: string, payload: Uint8Array): boolean {
    const isStored = this.fileOf(game, ending).write(payload);
    if (isStored) delete this.unsaved[game.id + ending];
    else this.unsaved[game.id + ending] = payload;
    return isStored;
  }

  /** Remembers the best score and the record on a card. */
  private noteBest(game: GameDefinition, card: ScoreCard): void {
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
